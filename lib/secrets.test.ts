import { afterEach, expect, test, vi } from "vitest";
import { seal, unseal } from "./secrets";

afterEach(() => vi.unstubAllEnvs());

test("a sealed text opens only whole, and only under the same secret", () => {
  vi.stubEnv("SEKISHO_SECRET", "the first secret");
  const sealed = seal("鍵 with\nlines");

  expect(unseal(sealed)).toBe("鍵 with\nlines");
  expect(seal("鍵 with\nlines")).not.toBe(sealed);
  expect([unseal(sealed.slice(0, -4)), unseal("plain")]).toEqual([null, null]);
  vi.stubEnv("SEKISHO_SECRET", "another secret");
  expect(unseal(sealed)).toBeNull();
});
