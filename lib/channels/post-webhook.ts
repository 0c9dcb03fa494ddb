import { createHmac, randomBytes } from "node:crypto";
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { barrierTo, literalAddress } from "@/lib/domain/notifications/address-guard";
import type { Fault } from "@/lib/domain/notifications/notice";
import { networkFault } from "./network-fault";

const LIMIT_MS = 10_000;
const MOST_HEADER_BYTES = 16 * 1024;
const SECRET_PREFIX = "whsec_";

export interface Receiver {
  url: string;
  secret: string;
  allowPrivate: boolean;
}

interface Means {
  resolve?: (host: string) => Promise<LookupAddress[]>;
  signal?: AbortSignal;
}

export const newSigningSecret = () => SECRET_PREFIX + randomBytes(32).toString("base64");

/** As Standard Webhooks specifies. */
function signedHeaders(secret: string, id: string, body: string) {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

/** Answers with the addresses that were checked, so that DNS gets no second chance. */
function pinnedTo(addresses: LookupAddress[]): LookupFunction {
  return (_host, _options, answer) => process.nextTick(answer, null, addresses);
}

/** Null once the receiver has accepted it. Only the reply's status is read. */
export async function postWebhook(
  { url: address, secret, allowPrivate }: Receiver,
  { id, body }: { id: string; body: string },
  { resolve = (host) => lookup(host, { all: true }), signal = AbortSignal.timeout(LIMIT_MS) }: Means = {},
): Promise<Fault | null> {
  const url = new URL(address);
  const literal = literalAddress(url);
  try {
    const addresses = literal
      ? [{ address: literal, family: isIP(literal) }]
      : await Promise.race([resolve(url.hostname), once(signal, "abort").then(() => [])]);
    signal.throwIfAborted();
    const numbers = addresses.map((found) => found.address);
    const barrier = barrierTo(numbers, url.protocol, allowPrivate);
    if (barrier) return { cause: `address-${barrier}`, detail: null };

    const headers = { "content-type": "application/json", "user-agent": "Sekisho", ...signedHeaders(secret, id, body) };
    // A connection of its own: a kept one, or a proxy, would not be to the address that was checked.
    const connection = { agent: false, lookup: pinnedTo(addresses), autoSelectFamily: true };
    const status = await new Promise<number>((done, fail) => {
      const options = { ...connection, method: "POST", headers, signal, maxHeaderSize: MOST_HEADER_BYTES };
      const request = (url.protocol === "https:" ? https : http).request(url, options, (reply) => {
        done(reply.statusCode ?? 0);
        reply.destroy();
      });
      // A reply that switches protocols closes the request with neither a response nor an error.
      request.on("error", fail).on("close", () => fail(new Error("The connection was closed.")));
      request.end(body);
    });
    if (status >= 200 && status < 300) return null;
    return { cause: status >= 300 && status < 400 ? "redirected" : "http-error", detail: `HTTP ${status}` };
  } catch (error) {
    return networkFault(error, signal);
  }
}
