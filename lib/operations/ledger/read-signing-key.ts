import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { signingKey } from "@/lib/signing-key";
import { query } from "../operation";

/** The public half of the key that signs evidence packs. */
export const readSigningKey = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run() {
    const { fingerprint, publicKey } = signingKey();
    return { fingerprint, publicKey: publicKey.toString("base64") };
  },
});
