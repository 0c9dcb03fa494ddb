import { expect, test } from "vitest";
import { guessSuite } from "./guess";

const REPORT = "--reporter=default --reporter=junit --outputFile.junit=junit.xml";

test.each([
  ["vitest run", ["vitest.config.ts"], `npm test -- ${REPORT}`],
  ["node tasks/test.mjs", ["vitest.config.ts"], `npx vitest run ${REPORT}`],
  ["node tasks/test.mjs", [], "npm test"],
])("the script %s beside %j is run as %s", (script, top, command) => {
  expect(guessSuite({ name: "shop", top, tests: [], scripts: { test: script } }).test).toBe(command);
});
