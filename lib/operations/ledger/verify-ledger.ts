import { z } from "zod";
import { WHOLE_PROJECT_TIMEOUT } from "@/lib/db/transact";
import { verifyChain } from "@/lib/db/verify-chain";
import { maybe, refusing, Slug } from "@/lib/domain/input";
import { query } from "../operation";

/** A blank is refused too: a script whose variable is unset must not hear "intact". */
const Hash = z
  .string()
  .trim()
  .toLowerCase()
  .superRefine(refusing((text) => (/^[0-9a-f]{64}$/.test(text) ? null : ["not-a-hash"])));

/** `head` is one that was kept elsewhere: the chain must still pass through it. */
export const verifyLedger = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, head: maybe(Hash) }),
  timeout: WHOLE_PROJECT_TIMEOUT,
  run: ({ tx, project }, { head }) => verifyChain(tx, project.id, head),
});
