import { createPrivateKey, createPublicKey, hkdfSync, type KeyObject } from "node:crypto";
import { env } from "./env";
import { fingerprintOf } from "./formats/pack/signed-file";

/** PKCS #8 for an Ed25519 key, up to its 32 bytes of seed (RFC 8410). */
const ED25519_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

/** Derived from the secret, so that servers that share a database sign alike, and the database alone cannot sign. */
export function signingKey(): { privateKey: KeyObject; publicKey: Buffer; fingerprint: string } {
  const seed = Buffer.from(hkdfSync("sha256", env.secret, "", "sekisho evidence packs", 32));
  const privateKey = createPrivateKey({ key: Buffer.concat([ED25519_PREFIX, seed]), format: "der", type: "pkcs8" });
  const publicKey = createPublicKey(privateKey).export({ format: "der", type: "spki" });
  return { privateKey, publicKey, fingerprint: fingerprintOf(publicKey) };
}
