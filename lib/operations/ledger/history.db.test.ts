import { beforeAll, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { LANGUAGES } from "@/lib/domain/language";
import { KIND_GROUPS } from "@/lib/domain/ledger/history";
import { unwrap } from "@/lib/domain/refusal";
import { CATALOGUES } from "@/lib/i18n/catalogues";
import { makeBoardScene } from "@/test/board-scene";
import { startHeist } from "@/test/grilling";
import { outcome } from "@/test/outcome";
import { makeRecordScene } from "@/test/record-scene";
import { reviseAnswer } from "../questions/revise-answer";
import { exportPack } from "./export-pack";
import { readHistory } from "./read-history";

let s: Awaited<ReturnType<typeof makeRecordScene>>;
beforeAll(async () => {
  s = await makeRecordScene();
});

const page = async (filter = {}, { viewer, project } = s) => unwrap(await readHistory(viewer, { project, ...filter }));

async function whole(filter = {}, scene = s) {
  const pages = [await page(filter, scene)];
  while (pages.at(-1).older) pages.push(await page({ ...filter, before: pages.at(-1).older }, scene));
  return pages.flatMap(({ entries }) => entries);
}

const sentences = async (filter) => (await whole(filter)).map(({ sentence }) => sentence).reverse();

test("the pages hold every entry once, the newest first, and lead back", async () => {
  expect((await whole()).map(({ hash }) => hash).reverse()).toEqual((await s.entries()).map(({ hash }) => hash));
  const first = await page();
  const second = await page({ before: first.older });
  expect([first.newer, first.entries.length]).toEqual([null, 50]);
  expect(await page({ after: second.newer })).toEqual(first);
});

test.each(LANGUAGES)("every entry is a whole sentence in %s", async (language) => {
  for (const { sentence, kind } of await whole({ language })) {
    expect(sentence, kind).toMatch(language === "ja" ? /[ぁ-ん].*。$/ : /^[A-Z].*\.$|\(token\).*\.$/);
    expect(sentence, kind).not.toMatch(/none|undefined|NaN|\[object|[a-z]\.[a-z]/);
  }
});

test("each kind falls under one filter", () => {
  expect(Object.values(KIND_GROUPS).flat()).toEqual(expect.arrayContaining(Object.keys(CATALOGUES.en.ledger.kinds)));
});

test("a finding's history tells who did what, and why", async () => {
  const { entries, finding } = await page({ finding: "F-2" });
  expect(finding).toMatchObject({ id: s.revoked, title: "=1+1" });
  expect(entries.map(({ sentence, details }) => [sentence, ...details])).toEqual([
    ["Auditor revoked the tolerance of F-2.", "The firewall is gone."],
    [expect.stringMatching(/^Auditor tolerated F-2 until \w{3} \d+, \d{4}\.$/), "Behind the firewall."],
    ["Owner filed F-2, “=1+1”."],
  ]);
  expect((await page({ finding: s.revoked, language: "ja" })).entries[0].sentence).toBe(
    "Auditor が F-2 の許容を取り消しました。",
  );
});

test("a scanned finding's history has what each scan did to it", async () => {
  expect((await page({ finding: "F-4" })).entries.map(({ details }) => details)).toEqual([
    ["It no longer showed F-4, which resolved it."],
    ["It found F-4."],
  ]);
  expect((await page({ finding: "F-4", kind: "tolerances" })).entries).toEqual([]);
});

test("it is filtered by person, kind and heist", async () => {
  expect(await sentences({ person: s.engineer.id, kind: "findings" })).toEqual(["Engineer claimed a fix for F-3."]);
  expect((await sentences({ person: s.owner.id, kind: "people" })).at(-1)).toBe(
    "Owner changed the roles of Viewer from Viewer to Engineer and Viewer.",
  );
  expect(await sentences({ heist: s.address.heist, kind: "people" })).toEqual([]);
  expect(await sentences({ heist: s.address.heist, kind: "contract" })).toContain(
    "Owner signed version 1 of the contract.",
  );
  expect((await page()).people.map(({ name }) => name)).toEqual(["Admin", "Auditor", "Engineer", "Owner"]);
});

test("another project's finding, heist or person shows nothing", async () => {
  const other = await makeBoardScene();
  const read = (filter) => outcome(readHistory(s.viewer, { project: s.project, ...filter }));
  expect([await read({ finding: await other.file() }), await read({ heist: other.heist })]).toEqual([
    "not-found",
    "not-found",
  ]);
  expect(await whole({ person: other.owner.id })).toEqual([]);
});

test("no queued question shows in the history or the pack, even one that was asked and put back", async () => {
  const g = await startHeist();
  await g.answer();
  const questionId = await g.answer();
  const { prompt } = await g.question();
  const shown = async () => JSON.stringify([await whole({}, g), unwrap(await exportPack(g.viewer, g.address)).html]);
  expect(await shown()).toContain(prompt);

  unwrap(await reviseAnswer(g.don, { questionId, version: 1, text: "On second thoughts, no." }));
  const queued = await db().question.findMany({ where: { heistId: g.id, status: "queued", kind: "agent" } });
  const prompts = queued.map(({ content }) => content.prompt);
  expect(prompts).toContain(prompt);
  expect(prompts.length).toBeGreaterThan(1);
  const after = await shown();
  expect(prompts.filter((one) => after.includes(one))).toEqual([]);
});

test("a queued tolerance request's words do not show", async () => {
  const b = await makeBoardScene();
  await b.request(await b.file(), "The first in line.");
  await b.request(await b.file(), "Still in the queue.");
  const pack = unwrap(await exportPack(b.viewer, { project: b.project }));
  expect(JSON.stringify([await whole({}, b), pack.html])).not.toContain("Still in the queue.");
});
