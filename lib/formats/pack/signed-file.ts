import { createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { sha256 } from "@/lib/domain/sha256";

// A pack is one HTML file. Its last line holds a public key, and that key's signature of every byte before the line.

export const DATA_OPENS = '<script type="application/json" id="data">';
export const DATA_CLOSES = "</script>";

const LAST_LINE = /^<!-- sekisho-signature ed25519 ([0-9a-f]{88}) ([0-9a-f]{128}) -->\n$/;
const lastLine = (key: string, signature: string) => `<!-- sekisho-signature ed25519 ${key} ${signature} -->\n`;
const LAST_LINE_BYTES = lastLine("", "").length + 88 + 128;

/** The SHA-256 of the public key as DER (SubjectPublicKeyInfo). */
export const fingerprintOf = (publicKey: Buffer) => sha256(publicKey);

export function signPack(
  html: string,
  { privateKey, publicKey }: { privateKey: KeyObject; publicKey: Buffer },
): string {
  return html + lastLine(publicKey.toString("hex"), sign(null, Buffer.from(html), privateKey).toString("hex"));
}

function isSignedBy(publicKey: Buffer, body: Buffer, signature: Buffer): boolean {
  try {
    const key = createPublicKey({ key: publicKey, format: "der", type: "spki" });
    return key.export({ format: "der", type: "spki" }).equals(publicKey) && verify(null, body, key, signature);
  } catch {
    return false;
  }
}

/** Whose key signed these very bytes, and the data in them as JSON. Whether to trust that key is for the caller. */
export function openPack(file: Buffer): { fault: "unsigned" | "changed" } | { fingerprint: string; json: string } {
  const body = file.subarray(0, -LAST_LINE_BYTES);
  const [, key, signature] = LAST_LINE.exec(file.subarray(body.length).toString("latin1")) ?? [];
  if (!key || !signature) return { fault: "unsigned" };
  const publicKey = Buffer.from(key, "hex");
  if (!isSignedBy(publicKey, body, Buffer.from(signature, "hex"))) return { fault: "changed" };
  const start = body.lastIndexOf(DATA_OPENS) + DATA_OPENS.length;
  return { fingerprint: fingerprintOf(publicKey), json: body.toString("utf8", start, body.lastIndexOf(DATA_CLOSES)) };
}
