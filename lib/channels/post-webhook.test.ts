import { expect, onTestFinished, test, vi } from "vitest";
import { startReceiver } from "@/test/receivers";
import { newSigningSecret, postWebhook } from "./post-webhook";

const MESSAGE = { id: "message-1", body: '{"text":"関所"}' };
const LOOPBACK = [{ address: "127.0.0.1", family: 4 }];

async function listening() {
  const receiver = Object.assign(await startReceiver(), { secret: newSigningSecret() });
  onTestFinished(receiver.close);
  const post = (terms = {}, means = {}) =>
    postWebhook({ url: receiver.url, secret: receiver.secret, allowPrivate: true, ...terms }, MESSAGE, means);
  return Object.assign(receiver, { post });
}

test("the signature holds for the secret, and for no other", async () => {
  const receiver = await listening();
  expect(await receiver.post()).toBeNull();
  expect(await receiver.post({ secret: newSigningSecret() })).toEqual({ cause: "http-error", detail: "HTTP 401" });
  expect(receiver.posts).toMatchObject([{ headers: { "webhook-id": "message-1" }, body: { text: "関所" } }]);
});

test("loopback is not connected to without the setting, as an address or behind a name", async () => {
  const receiver = await listening();
  const refused = { cause: "address-private", detail: null };
  expect(await receiver.post({ allowPrivate: false })).toEqual(refused);
  const named = { url: `https://localhost:${receiver.port}/`, allowPrivate: false };
  expect(await receiver.post(named, { resolve: async () => LOOPBACK })).toEqual(refused);
  expect(receiver.requests).toBe(0);
});

test("a name is resolved once, and the connection goes to the address that was checked", async () => {
  const receiver = await listening();
  const url = `http://localhost:${receiver.port}/`;
  const resolve = vi.fn(async () => LOOPBACK);
  expect(await receiver.post({ url }, { resolve })).toBeNull();
  expect(resolve).toHaveBeenCalledOnce();
  expect(receiver.posts[0].headers.host).toBe(`localhost:${receiver.port}`);

  // The system would resolve this name to the receiver, which does not listen on IPv6.
  const elsewhere = async () => [{ address: "::1", family: 6 }];
  expect(await receiver.post({ url }, { resolve: elsewhere })).toMatchObject({ cause: "unreachable" });
  expect(receiver.requests).toBe(1);
});

test("a redirect is not followed", async () => {
  const [receiver, other] = [await listening(), await listening()];
  receiver.answer = (response) => response.writeHead(307, { location: other.url }).end();
  expect(await receiver.post()).toEqual({ cause: "redirected", detail: "HTTP 307" });
  expect(other.requests).toBe(0);
});

test("a receiver or a resolver that never answers is left when the time is up", async () => {
  const receiver = await listening();
  const timeUp = () => {
    const timer = new AbortController();
    return { signal: timer.signal, hang: () => new Promise(() => setImmediate(() => timer.abort())) };
  };
  const first = timeUp();
  receiver.answer = first.hang;
  expect(await receiver.post({}, { signal: first.signal })).toMatchObject({ cause: "timed-out" });
  const { signal, hang: resolve } = timeUp();
  const url = `http://localhost:${receiver.port}/`;
  expect(await receiver.post({ url }, { signal, resolve })).toMatchObject({ cause: "timed-out" });
});

test("a reply's body is not waited for, and oversized headers are a failure", async () => {
  const receiver = await listening();
  receiver.answer = (response) => response.write("and so on, without end");
  expect(await receiver.post()).toBeNull();
  receiver.answer = (response) => response.writeHead(200, { "x-filler": "x".repeat(20_000) }).end();
  expect(await receiver.post()).toEqual({ cause: "unreachable", detail: "HPE_HEADER_OVERFLOW" });
});

test("https to a receiver that speaks no TLS names that cause", async () => {
  const receiver = await listening();
  expect(await receiver.post({ url: receiver.url.replace("http:", "https:") })).toMatchObject({ cause: "tls-failed" });
});
