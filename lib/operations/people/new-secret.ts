import { randomBytes } from "node:crypto";
import { sha256 } from "@/lib/domain/sha256";

/** For a link or a token. Only the hash is stored; 256 random bits need no slow one. */
export function newSecret(prefix = "") {
  const secret = prefix + randomBytes(32).toString("base64url");
  return { secret, tokenHash: sha256(secret) };
}
