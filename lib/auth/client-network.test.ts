import { expect, test } from "vitest";
import { clientNetwork, trustedProxies } from "./client-network";

test.each([
  ["127.0.0.1", "127.0.0.1"],
  ["192.0.2.1, ::1", "192.0.2.1"],
  ["198.51.100.9, 192.0.2.1", "192.0.2.1"],
  ["198.51.100.9, 192.0.2.1:4711, 10.1.2.3, ::ffff:127.0.0.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["2001:DB8::7", "2001:db8:0:0"],
  ["[2001:db8:0:0:1:2:3:4]:443, 10.0.0.1", "2001:db8:0:0"],
  ["192.0.2.1, words, 127.0.0.1", "unknown"],
  [null, "unknown"],
])("X-Forwarded-For: %s comes from %s", (header, network) => {
  expect(clientNetwork(header, trustedProxies("10.0.0.0/8"))).toBe(network);
});
