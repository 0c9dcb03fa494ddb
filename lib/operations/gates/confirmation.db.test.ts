import { afterEach, expect, test, vi } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { outcome } from "@/test/outcome";
import { sitDown } from "@/test/sit-down";
import { handOverHeist } from "../heists/hand-over-heist";
import { tableHeist, takeUpHeist } from "../heists/steer-heist";
import { answerQuestion } from "../questions/answer-question";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { giveVerdict } from "./give-verdict";
import { readFeature } from "./read-feature";

afterEach(() => vi.useRealTimers());

test("the Don is asked about one ready gate at a time, and the answer is the verdict", async () => {
  const g = await makeGateScene();
  const first = await g.question();
  expect(first.context).toContain("gate 1 (Specification) of #export");
  expect((await g.question("launch", "ja")).prompt).toContain("「export」の仕様");
  const reply = { questionId: first.id, optionId: first.options[0].id };
  expect(await outcome(answerQuestion(g.admin, reply))).toBe("not-the-don");
  unwrap(await answerQuestion(g.owner, reply));
  unwrap(await answerQuestion(g.owner, reply));
  expect(await g.records()).toMatchObject([{ gate: 1, kind: "met", by: { name: "Owner" } }]);

  const second = { questionId: (await g.question()).id, optionId: "not-met" };
  expect(await outcome(answerQuestion(g.owner, second))).toBe("option-needs-words");
  unwrap(await answerQuestion(g.owner, { ...second, text: "Nobody can cancel." }));
  expect(await g.states()).toBe("PR................");

  const third = await g.question();
  expect(third.context).toContain("gate 1 (Specification) of #photos");
  unwrap(await g.judge(1, { feature: "photos", through: 2 }, g.admin));
  expect(await g.question()).toBeNull();
  expect(await outcome(answerQuestion(g.owner, { questionId: third.id, optionId: "pass" }))).toBe("stale-question");
});

test("the question follows findings, tolerances and their expiry, and a tabled heist", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const g = await makeGateScene();
  const address = { project: g.project, heist: "launch" };
  await g.passThrough(2, "photos");
  await g.passThrough(10);
  unwrap(await tableHeist(g.owner, address));
  expect([await g.question(), await outcome(g.judge(11, {}, g.owner))]).toEqual([null, "heist-not-active"]);
  unwrap(await takeUpHeist(g.owner, address));
  expect((await g.question()).context).toContain("gate 11");

  const findingId = await g.file({ gate: 6 });
  expect(await g.question()).toBeNull();
  unwrap(await tolerateFinding(g.auditor, { findingId, reason: "Rare." }));
  const { id: questionId } = await g.question();
  vi.setSystemTime(Date.now() + 92 * 86_400_000);
  expect(await outcome(answerQuestion(g.owner, { questionId, optionId: "pass" }))).toBe("stale-question");
  expect([await g.question(), await g.states()]).toEqual([null, "PPPPPR............"]);
});

test("a Don who wrote the work is not asked about it, and the next Don is", async () => {
  const g = await makeGateScene();
  await g.passThrough(2, "photos");
  await g.passThrough(9);
  unwrap(await g.submit(10, {}, g.owner));
  unwrap(await g.judge(10));
  expect(await g.question()).toBeNull();
  unwrap(await handOverHeist(g.owner, { project: g.project, heist: "launch", donId: g.admin.id }));
  expect((await g.question()).context).toContain("gate 11");
});

test("signing passes gate 1, and an amendment is asked first and reopens only what it changes", async () => {
  const g = await sitDown();
  await g.answer();
  const slugs = (await g.features()).map(({ slug }) => slug);
  const [changed, kept] = slugs;
  const states = async (feature) =>
    unwrap(await readFeature(g.viewer, { project: g.project, feature }))
      .gates.slice(0, 2)
      .map(({ state }) => state);
  expect(await states(changed)).toEqual(["passed", "open"]);
  unwrap(await giveVerdict(g.don, { project: g.project, feature: changed, gate: 2, met: true, evidence: "Read." }));
  expect((await g.question()).context).toContain(`#${kept}`);

  unwrap(await g.edit((terms) => terms.features.find(({ slug }) => slug === changed).criteria.push("It prints.")));
  unwrap(await giveVerdict(g.don, { project: g.project, feature: kept, gate: 2, met: true, evidence: "Read." }));
  expect((await g.question()).kind).toBe("sign-amendment");
  await g.answer();
  expect([await states(changed), await states(kept)]).toEqual([
    ["passed", "open"],
    ["passed", "passed"],
  ]);
  expect((await g.question()).context).toContain("It prints.");
});
