import { expect, test } from "vitest";
import { localOrigin } from "@/lib/local-origin";
import { checkPublicUrl, parseAddress } from "./address";

test.each([
  [null, null, "http://127.0.0.1:3000"],
  ["0.0.0.0", "80", "http://127.0.0.1:80"],
  ["[::1]", "65535", "http://[::1]:65535"],
  ["localhost", "8080", "http://localhost:8080"],
])("HOST=%s and PORT=%s are reached at %s", (host, port, origin) => {
  expect(localOrigin(parseAddress(host, port))).toBe(origin);
});

test.each(["0", "65536", "-1", "80.5", "1e3", "0x50", "http"])("PORT=%s is refused", (port) => {
  expect(() => parseAddress(null, port)).toThrow(`from 1 to 65535, but it is "${port}"`);
});

test.each(["example.test", "localhost:3000", "ftp://example.test"])("SEKISHO_PUBLIC_URL=%s is refused", (url) => {
  expect(() => checkPublicUrl(url)).toThrow("SEKISHO_PUBLIC_URL must be");
});
