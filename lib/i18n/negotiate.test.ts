import { expect, test } from "vitest";
import { negotiateLanguage } from "./negotiate";

test.each([
  ["ja-JP,ja;q=0.9,en;q=0.8", "ja"],
  ["en-GB,ja", "en"],
  ["en;q=0.4, JA ; q=0.7", "ja"],
  ["fr,ja;q=0.2", "ja"],
  ["ja;q=0", "en"],
  ["ja;q=soon", "en"],
  ["jam", "en"],
  ["*", "en"],
  [";;,,", "en"],
  [null, "en"],
])("Accept-Language %s gives %s", (header, language) => {
  expect(negotiateLanguage(header)).toBe(language);
});
