import { expect, test } from "vitest";
import { scratch } from "@/test/scratch";
import { isCurrentNode } from "./find-node.mjs";
import { fingerprint } from "./fingerprint.mjs";
import { matchesLock } from "./install.mjs";

test("a fingerprint follows names and contents, and not times, tests or generated code", () => {
  const of = (files) => fingerprint(["lib", "absent"], scratch(files));
  const original = of({ "lib/a.ts": "1" });
  expect(of({ "lib/a.ts": "1", "lib/a.test.ts": "2", "lib/b.db.test.ts": "", "other.ts": "3" })).toBe(original);
  expect(of({ "lib/a.ts": "1", "lib/db/generated/client.ts": "2" })).toBe(original);
  expect(of({ "lib/a.ts": "2" })).not.toBe(original);
  expect(of({ "lib/b.ts": "1" })).not.toBe(original);
  expect(of({ "lib/a.ts": "1", "lib/deep/b.ts": "" })).not.toBe(original);
});

const lock = (packages) => JSON.stringify({ packages });
const a = { "node_modules/a": { version: "1.0.0" } };
const locked = { "package-lock.json": lock({ "": {}, ...a, "node_modules/b": { version: "1.0.0", optional: true } }) };
const record = "node_modules/.package-lock.json";
const onDisk = { "node_modules/a/package.json": "{}" };

test.each([
  ["all but another platform's package is there", { [record]: lock(a), ...onDisk }, true],
  ["npm never finished", onDisk, false],
  ["npm's record is cut off", { [record]: '{"packages', ...onDisk }, false],
  ["a version differs", { [record]: lock({ "node_modules/a": { version: "0.9.0" } }), ...onDisk }, false],
  ["a package was left out", { [record]: lock({}) }, false],
  ["a package was deleted", { [record]: lock(a) }, false],
])("whether the install matches the lock when %s", (_, files, matches) => {
  expect(matchesLock(scratch({ ...locked, ...files }))).toBe(matches);
});

test("Node is current from 22.12", () => {
  expect(["", "20.20.2", "22.11.0", "22.12.0", "24.0.0"].filter(isCurrentNode)).toEqual(["22.12.0", "24.0.0"]);
});
