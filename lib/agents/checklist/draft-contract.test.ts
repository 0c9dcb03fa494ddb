import { expect, test } from "vitest";
import { SCHOOL_LUNCH, TOOL_LENDING } from "./testing/dossiers";
import { draftFrom } from "./testing/draft-from";
import { playGrilling } from "./testing/play-grilling";

const titles = ({ features }) => features.map(({ title }) => title);

test("the features are the scope less what the Don put off, and the answers become requirements and criteria", async () => {
  const don = ({ options }) => {
    const putOff = options.find(({ label, description }) => `${label} ${description}`.includes("Ratings of borrowers"));
    return putOff && { optionId: putOff.id };
  };
  const { terms } = draftFrom(await playGrilling({ dossier: TOOL_LENDING, don }));

  expect(terms.features.map(({ slug }) => slug)).toEqual(["list-tools", "loan-requests"]);
  expect(terms.outOfScope).toEqual(["Ratings of borrowers"]);
  const guard = terms.requirements.find(({ text }) => text.includes("A borrower is hurt by a faulty tool"));
  expect(terms.features.flatMap(({ criteria }) => criteria)).toContain(guard.text);
});

test("a Japanese dossier gives a Japanese contract, which can be changed in Japanese", async () => {
  const played = await playGrilling({ dossier: SCHOOL_LUNCH, language: "ja" });
  const { terms } = draftFrom(played);
  expect(titles(terms)).toEqual(["欠食の登録", "クラス別の集計", "月末の精算表"]);
  expect(terms.outOfScope).toEqual(["献立の表示"]);
  expect(JSON.stringify([terms.summary, terms.requirements.map(({ text }) => text)])).not.toMatch(/[a-z]{3}/i);

  const request = "「月末の精算表」を削除してください。\n機能を追加：献立の表示";
  const changed = draftFrom(played, { earlier: [terms], request }).terms;
  expect(titles(changed)).toEqual(["欠食の登録", "クラス別の集計", "献立の表示"]);
  expect(changed.outOfScope).toEqual(["月末の精算表"]);
});

test("one sentence gives one feature, and features that were added by hand are taken in", async () => {
  const played = await playGrilling({ dossier: "Let neighbours book the laundry room." });
  const byHand = { slug: "keys", title: "Door codes", side: "backend", criteria: ["A code expires."], declares: [] };
  const { terms } = draftFrom(played, { handMade: [byHand] });
  expect(terms.features).toMatchObject([{ title: "Let neighbours book the laundry room" }, byHand]);
});

test("a request changes only what it names, and the note says what was not done", async () => {
  const played = await playGrilling({ dossier: TOOL_LENDING });
  const { terms } = draftFrom(played);
  const request = "Remove #ratings-borrowers\nA loan request lapses after two days.\nRemove the moon";
  const { terms: changed, note } = draftFrom(played, { earlier: [terms], request });

  expect(titles(changed)).toEqual(["A list of tools", "Loan requests"]);
  expect(changed.features[0]).toEqual(terms.features[0]);
  expect(changed.features[1].criteria.at(-1)).toBe("A loan request lapses after two days.");
  expect(terms.requirements).toEqual(expect.arrayContaining(changed.requirements.slice(0, -1)));
  expect(changed.requirements.some(({ text }) => text.includes("delivers “Ratings"))).toBe(false);
  expect(note).toContain("No feature or requirement is called “the moon”");
});
