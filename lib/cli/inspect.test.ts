import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { sarif } from "@/test/sarif";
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

/** The inverse of the decoder's table, since Node has no encoder for it. */
function inShiftJis(text) {
  const decoder = new TextDecoder("shift_jis");
  const codes = new Map();
  for (let code = 0x8140; code < 0xeaa5; code++) {
    const bytes = [code >> 8, code & 0xff];
    codes.set(decoder.decode(new Uint8Array(bytes)), bytes);
  }
  return Buffer.from([...text].flatMap((letter) => (letter < "\x80" ? letter.charCodeAt(0) : codes.get(letter))));
}

const asSaved = (text) => [
  `\ufeff${text}`,
  text.replaceAll("\n", "\r\n"),
  Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  inShiftJis(text),
];

const [FRONT, TITLE] = ["---\nheist: keys\nmode: greenfield\n---\n", "# Dossier: keys\n"];
const SECTIONS = "\n## Objective\n\n鍵の貸し出しを記録する。\n\n## Risks and Unknowns\n\n- 表が古いままになる\n";
const DOSSIER = FRONT + TITLE + SECTIONS;

test.each([
  [
    DOSSIER,
    { kind: "dossier", greenfield: true, sections: ["Objective", "Risks and Unknowns"], risks: ["表が古いままになる"] },
    [
      `${TITLE}\n${FRONT}${SECTIONS}`,
      `Dossier: keys\n${FRONT}${SECTIONS}`,
      `# Meeting notes\n\n${DOSSIER}`,
      DOSSIER.replace(/^## .*/gm, (heading) => heading.toUpperCase()),
      DOSSIER.toLowerCase(),
    ],
  ],
  [
    JSON.stringify(sarif([{ message: "表の値を検査していません" }]), null, 2),
    { kind: "sarif", findings: [{ title: "表の値を検査していません" }] },
    [],
  ],
  [
    '<?xml version="1.0" encoding="UTF-8"?>\n<testsuite>\n<testcase name="表を開く"/>\n</testsuite>\n',
    { kind: "junit", passed: 1, green: true },
    [],
  ],
])("reads a file alike however it was saved: %#", async (text, expected, retyped) => {
  const variants = [...asSaved(text), ...retyped];
  const { errors, lines } = await run([text, ...variants]);
  expect(errors).toBe("");
  expect(lines[0]).toMatchObject(expected);
  expect(lines.slice(1)).toEqual(variants.map(() => lines[0]));
});

test("prose between two rules under a title is not taken for front matter", async () => {
  const { lines } = await run(["# Keys\n\n---\nRisk: a key gets lost\n---\n\nWe want a key log."]);
  expect(JSON.stringify(lines[0])).toContain("a key gets lost");
});
