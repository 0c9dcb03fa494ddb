import { expect, test } from "vitest";
import { maskCode } from "./mask";

const VALUE = "q7".repeat(12);

test.each([
  [`"apiKey": "${VALUE}"`, '"apiKey": "[masked]"'],
  [`DB_PASSWORD=${VALUE}\nPORT=1`, "DB_PASSWORD=[masked]\nPORT=1"],
  [`postgres://shop:${VALUE}@db.example.test/shop`, "postgres://shop:[masked]@db.example.test/shop"],
  [`Authorization: Bearer ${VALUE}`, "Authorization: Bearer [masked]"],
  [`It uses ghp_${VALUE} here`, "It uses [masked] here"],
])("%s is masked", (text, masked) => {
  expect(maskCode(text)).toBe(masked);
  expect(maskCode(masked)).toBe(masked);
});

test.each([
  "const token = request.headers.token;",
  "password: z.string()",
  'token = "" + eval(input) + ""',
  'u="db://a:";eval(x);v="@h";',
])("%s is code, and stays", (text) => expect(maskCode(text)).toBe(text));
