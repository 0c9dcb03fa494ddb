import { createHash } from "node:crypto";

/** In hexadecimal. */
export const sha256 = (data: string | Uint8Array) => createHash("sha256").update(data).digest("hex");
