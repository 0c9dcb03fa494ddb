import { z } from "zod";
import { Id } from "@/lib/domain/input";
import { accountOperation } from "../operation";
import { takeInvitation } from "./take-invitation";

/** For someone who has an account. */
export const acceptInvitation = accountOperation({
  allow: "person",
  input: z.object({ token: Id }),
  run: ({ person, ...writing }, { token }) => takeInvitation(writing, token, person),
});
