import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from "node:crypto";
import { env } from "./env";

const CIPHER = "aes-256-gcm";
const key = (salt: string, use = "sekisho stored secrets") =>
  Buffer.from(hkdfSync("sha256", env.secret, salt, use, 32));

/** Encrypts a key or a token for the database, under a key derived from the installation's secret and the salt. */
export function seal(text: string, salt = ""): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key(salt), nonce);
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return ["v1", ...[nonce, body, cipher.getAuthTag()].map((part) => part.toString("base64url"))].join(".");
}

/** Null if it was sealed under another secret, or has been changed. */
export function unseal(sealed: string, salt = ""): string | null {
  const [version, ...parts] = sealed.split(".");
  const [nonce, body, tag] = parts.map((part) => Buffer.from(part, "base64url"));
  if (version !== "v1" || !nonce || !body || !tag) return null;
  const secret = key(salt);
  try {
    const decipher = createDecipheriv(CIPHER, secret, nonce, { authTagLength: 16 }).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString("utf8");
  } catch {
    return null;
  }
}

/** For recognising what may hold a password. Without the installation's secret, no guess can be tried against it. */
export function keyedDigest(text: string, bytes: Uint8Array = new Uint8Array()): string {
  return createHmac("sha256", key("", "sekisho digests")).update(text).update(bytes).digest("base64url");
}
