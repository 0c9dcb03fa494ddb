import { z } from "zod";
import { line, OptionalProse, Slug } from "../input";
import { refuse } from "../refusal";
import { isUnencrypted, type Location } from "./location";

/** A form sends an empty field where a program leaves one out. */
const optional = <S extends z.ZodType<string, string>>(schema: S) =>
  z
    .string()
    .nullish()
    .transform((text) => text?.trim() || null)
    .pipe(schema.nullable());

export const LocationText = line(1000);
export const OptionalBranch = optional(line(200));

export const Attachment = z.object({
  location: LocationText,
  name: optional(Slug),
  branch: OptionalBranch,
  credential: OptionalProse,
  /** For an admin: allow this very folder in the same step. */
  allowFolder: z.boolean().default(false),
});
export type Attachment = z.output<typeof Attachment>;

const FIELD = { field: "credential" };
const WHOLE_KEY = /^-----BEGIN [A-Z ]*PRIVATE KEY-----\s[\s\S]+\s-----END [A-Z ]*PRIVATE KEY-----$/;
// An OpenSSH key begins with the name of its cipher, and this is "none" in base64.
const OPEN_KEY = /^(?!.*OPENSSH)(?![\s\S]*ENCRYPTED)|^.*\s+b3BlbnNzaC1rZXktdjEAAAAABG5vbmU/;

/** The credential that this kind of location takes. A folder takes none. */
export function credentialFor({ kind, text }: Location, given: string | null): string | null {
  if (kind === "folder" || given === null) return null;
  if (kind === "ssh") return WHOLE_KEY.test(given) && OPEN_KEY.test(given) ? given : refuse("not-a-deploy-key", FIELD);
  if (/\s/.test(given)) refuse("not-a-token", FIELD);
  return isUnencrypted(text) ? refuse("token-unencrypted", FIELD) : given;
}
