import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratch } from "@/test/scratch";
import { signatories, withLock } from "./lock.mjs";

const script = (body) => [
  "--input-type=module",
  "--eval",
  `import fs from "node:fs"; import { withLock } from "${new URL("lock.mjs", import.meta.url)}"; ${body}`,
];

test("processes that share a lock lose no update", async () => {
  const cwd = scratch({ count: "0" });
  const add = script(`for (let i = 0; i < 5; i++) await withLock("lock", async () => {
    const count = Number(fs.readFileSync("count"));
    await new Promise((done) => setTimeout(done, 10));
    fs.writeFileSync("count", String(count + 1));
  });`);
  await Promise.all([1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, add, { cwd })));
  expect(readFileSync(join(cwd, "count"), "utf8")).toBe("20");
});

test("the lock of a killed process is free", async () => {
  const cwd = scratch();
  const hold = script(`await withLock("lock", () => new Promise(() => { console.log(); process.stdin.resume(); }));`);
  const holder = spawn(process.execPath, hold, { cwd });
  await once(holder.stdout, "data");
  expect(signatories(join(cwd, "lock"))).toEqual([holder.pid]);
  holder.kill("SIGKILL");
  expect(await withLock(join(cwd, "lock"), async () => "mine")).toBe("mine");
});

test("a signature is void once its process id belongs to another process", () => {
  expect(signatories(scratch({ [`${process.pid}_0_earlier`]: "" }))).toEqual([]);
});
