import { expect, test } from "vitest";
import { maskSecrets } from "./mask-secrets";

const HEADER = "-----BEGIN PRIVATE KEY-----";

test.each([
  "Missing check on `token=` lets anyone read /orders, see `auth.js`",
  'The form sends "password=" empty and the server signs the user in as admin.',
  "パスワードのtoken: 2回目の送信でも通ってしまい、他人の注文が読める。",
  `The file starts with ${HEADER} and is served at /static. Steps: open it.`,
])("leaves what is said about a secret: %s", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test.each([
  ['{"password":"open sesame"}', '{"password":"[masked]"}'],
  ['<db user="shop" password="open sesame">', '<db user="shop" password="[masked]">'],
  ["See `token='open sesame'` there", "See `token='[masked]'` there"],
  ['sh -c "DB_PASSWORD="hunter2" run"', 'sh -c "DB_PASSWORD="[masked]" run"'],
  ["password=abc1é2345678", "password=[masked]"],
  ["id-eyJhbGciOiJI.eyJzdWIiOiIx.c2ln", "id-[masked]"],
  [`eyJhbGciOiJI.eyJzdWIi-sk-${"a".repeat(16)}.c2ln`, "[masked]"],
  ["token=abc123defが漏れている", "token=[masked]が漏れている"],
  [`Cut off: ${HEADER}\n${"QUJD".repeat(16)}\nQUJD`, "Cut off: [masked]"],
])("hides the value in %s", (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});
