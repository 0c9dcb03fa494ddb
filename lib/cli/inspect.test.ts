import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { inspect } from "./inspect";

const folder = mkdtempSync(join(tmpdir(), "inspect-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function run(contents, options = {}) {
  const files = contents.map((content, index) => {
    const file = join(folder, content === null ? "absent" : `${index}.txt`);
    if (content !== null) writeFileSync(file, content);
    return file;
  });
  const [out, err] = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  const code = await inspect(files, options);
  const result = { code, lines: out.mock.calls.map(([line]) => JSON.parse(line)), errors: err.mock.calls.join("") };
  vi.restoreAllMocks();
  return result;
}

test("tells the kind from the content", async () => {
  const { code, lines } = await run([
    "We want a key log.",
    "## Commandments\n- Test it",
    "- Always test\n- Never log keys",
    "## Objective\nA key log\n### Negative Constraints\n- Never log keys",
  ]);
  expect(code).toBe(0);
  expect(lines.map(({ kind }) => kind)).toEqual(["dossier", "constitution", "constitution", "dossier"]);
});

test("counts questions only when told to", async () => {
  const { lines } = await run(["Who uses it? When is it due?"], { as: "question" });
  expect(lines).toEqual([{ kind: "question", questions: 2 }]);
});

test.each([
  ["does not exist", null],
  ["is empty", "\n"],
  ["binary", Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0])],
  ["2 MB", "a".repeat(2 * 1024 * 1024 + 1)],
  ["SARIF", '{"version": "2.1.0", "runs": ['],
  ["cut off", '<?xml version="1.0"?><testsuite name="a"><testcase/>'],
])("names the cause (%s) and reads the other files", async (cause, content) => {
  const { code, lines, errors } = await run([content, "We want a key log."]);
  expect(code).toBe(1);
  expect(errors).toContain(cause);
  expect(lines).toHaveLength(1);
});

test("refuses an unknown kind", async () => {
  expect(await run(["text"], { as: "toString" })).toMatchObject({
    code: 1,
    errors: expect.stringContaining("toString"),
    lines: [],
  });
});
