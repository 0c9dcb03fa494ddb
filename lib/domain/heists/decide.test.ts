import * as fc from "fast-check";
import { expect, test } from "vitest";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { CONTRACT } from "@/test/model-server/scripted-contract";
import { EXPLANATION } from "@/test/model-server/scripted-outputs";
import { briefOf, OBJECTIVE } from "@/test/model-server/tool-library";
import { POISON, randomOutput } from "@/test/random-output";
import { termsFromDraft } from "../contract/settle-terms";
import { acceptDraft } from "../contract/sit-down";
import { buildTimeline, TIMELINE_KINDS } from "../conversation/timeline";
import { turnOf } from "../conversation/turn";
import { acceptOutput } from "../grilling/accept-output";
import { answer, revise } from "../grilling/answer";
import { STEPS } from "../grilling/brief";
import { buildBrief } from "../grilling/build-brief";
import { checkOutput } from "../grilling/check-output";
import { settleIdea } from "../grilling/course";
import { askForExplanation } from "../questions/explanation";
import { optionIdsOf } from "../questions/question-state";
import { acceptScouting } from "../recon/accept-scouting";
import { refusalIn } from "../refusal";
import { afterOutput } from "../runs/attempts";
import { acceptRun, cancelRun, failRun, retryRun, skipJudgement } from "../runs/run-commands";
import { isLive } from "../runs/run-state";
import type { Change } from "./change";
import { decide } from "./decide";
import { abandon, restate, table, takeUp } from "./lifecycle";

const wording = wordingIn("en");
const by = { id: "don", name: "Don" };
const AUTHORS = ["proposer", "devils-advocate", "synthesizer"];

/** Mostly what the moment calls for, so that Grillings get to their end, and otherwise anything at all. */
function randomCommand(heist, roll, newId) {
  const pick = (items) => items[roll(items.length)];
  const replyTo = (question) => {
    const forward = question && optionIdsOf(question)[0];
    const optionId = roll(5) > 0 ? forward : pick([null, "z", ...(question ? optionIdsOf(question) : [])]);
    return { questionId: question?.id, optionId, text: pick([null, null, newId()]), unknown: roll(20) === 0, by };
  };
  const outputOf = (runId) => (change) => {
    const role = change.heist.runs.find(({ id }) => id === runId)?.role;
    if (role === "scout" || role === "explainer") {
      if (roll(3) === 0) return failRun(change, runId, { code: "refused", detail: null });
      if (role === "explainer") return acceptRun(change, runId, { explanation: EXPLANATION }, "hash");
      return acceptScouting(change, runId, { summary: "", sections: {} }, { text: "", analogues: [], hash: "hash" });
    }
    if (role === "drafter") {
      const terms = termsFromDraft(
        CONTRACT,
        { risks: [], assumptions: [], rules: [] },
        { earlier: [], handMade: [], taken: [] },
      );
      return acceptDraft(change, runId, { terms, hash: newId(), note: null }, "hash");
    }
    const brief = buildBrief(change.heist, runId, briefOf(), wording);
    const { output, problems } = checkOutput(brief, randomOutput(brief, roll, newId));
    const next = afterOutput(problems, Array(roll(3)).fill({ outcome: "sent-back", problems }));
    if (next === "accept") acceptOutput(change, runId, output, "hash");
    if (next === "fail") failRun(change, runId, { code: "broke-rules", detail: null });
  };

  const pending = heist.questions.find(({ status }) => status === "pending");
  const live = heist.runs.find(isLive);
  const stalled = heist.stalledRunId;
  if (roll(6) > 0) {
    if (pending) return (change) => answer(change, replyTo(pending));
    if (live) return outputOf(live.id);
    if (stalled) return (change) => pick([retryRun, skipJudgement])(change, stalled);
    if (heist.status === "tabled") return takeUp;
  }
  const anyRun = () => pick(heist.runs.slice(-3))?.id;
  const anyQuestion = () => pick(heist.questions.slice(-12));
  return pick([
    (change) => answer(change, replyTo(anyQuestion())),
    (change) => revise(change, { ...replyTo(anyQuestion()), version: null }),
    (change) => revise(change, { ...replyTo(anyQuestion()), version: pick([1, 2]) }),
    outputOf(anyRun()),
    (change) => askForExplanation(change, pending?.id ?? "none"),
    (change) => pick([cancelRun, retryRun, skipJudgement])(change, anyRun()),
    (change) => pick([settleIdea, table, takeUp])(change),
    (change) => roll(4) === 0 && restate(change, `${OBJECTIVE} ${newId()}`, null),
    (change) => roll(12) === 0 && abandon(change),
  ]);
}

function expectRulesOfOneGrilling(heist, grilling) {
  const runs = heist.runs.filter(({ grillingId, role }) => grillingId === grilling.id && role !== "orchestrator");
  const accepted = runs.filter(({ status }) => status === "accepted");
  expect(accepted.map(({ role }) => role)).toEqual(AUTHORS.slice(0, accepted.length));
  if (!grilling.verdict || grilling.verdict.result === "REJECT") expect(runs).toEqual([]);
  if (!grilling.conclusions) return;

  const { rulings } = accepted[2].output.synthesis;
  const { attacks } = accepted[1].output.critique;
  expect(rulings.map(({ attack }) => attack).sort()).toEqual(attacks.map((_, index) => index + 1));
  const critical = rulings.some(({ attack, unresolved }) => unresolved && attacks[attack - 1].severity === "critical");
  expect(grilling.conclusions.endedBecause).toBe(critical ? "best-available-consensus" : "single-pass-complete");
  expect(grilling.conclusions.consent !== null).toBe(critical);
  expect(grilling.conclusions.donsView[0].kind).toBe("agree");
}

function expectRules(heist) {
  const pending = heist.questions.filter(({ status }) => status === "pending");
  const stalled = heist.stalledRunId ? 1 : 0;
  // Exactly one thing is waited for while there is work to do: never two, and never none.
  const atWork = heist.status === "active" && heist.phase !== "build";
  expect(heist.contract.signed !== null).toBe(heist.phase === "build");
  if (heist.contract.draft) expect(heist.phase).toBe("sit-down");
  const [explaining, working] = [true, false].map((side) =>
    heist.runs.filter((run) => isLive(run) && (run.role === "explainer") === side),
  );
  expect(explaining.map(({ questionId }) => questionId)).toEqual(explaining.length > 0 ? [pending[0]?.id] : []);
  expect(pending.length + working.length + stalled).toBe(atWork ? 1 : 0);
  if (pending[0]?.kind === "agent") expect(heist.grillings.at(-1).judgementDue).toBe(false);
  expect(heist.questions.some(({ content }) => content?.key === POISON)).toBe(false);
  expect(heist.grillings.slice(0, -1).some(({ outcome }) => outcome === null)).toBe(false);
  if (heist.grillings.length > 0) expectRulesOfOneGrilling(heist, heist.grillings.at(-1));
}

function expectNothingUndone(before, after) {
  const rewritten = before.questions.filter(
    ({ answers }, index) =>
      JSON.stringify(answers) !== JSON.stringify(after.questions[index].answers.slice(0, answers.length)),
  );
  const redone = before.runs.filter((run, index) => !isLive(run) && after.runs[index].status !== run.status);
  const wentBack = before.grillings.filter(
    ({ step }, index) => STEPS.indexOf(after.grillings[index].step) < STEPS.indexOf(step),
  );
  expect([...rewritten, ...redone, ...wentBack]).toEqual([]);
}

function expectNothingShownEarly(heist, events) {
  const sources = { heist, wording, speakerOf: (id) => heist.runs.find((run) => run.id === id) ?? null };
  const ledger = events.map((event, sequence) => ({ data: {}, subjectId: null, ...event, sequence }));
  const known = ledger.filter(({ kind }) => TIMELINE_KINDS.includes(kind));
  const shown = JSON.stringify([buildTimeline(sources, known), turnOf(sources), ledger]);
  const asked = new Set(events.filter(({ kind }) => kind === "question.asked").map(({ subjectId }) => subjectId));
  expect(
    heist.questions.filter(({ id, content }) => content && !asked.has(id) && shown.includes(content.prompt)),
  ).toEqual([]);
}

test("whatever the Don and the agents do, the rules hold", async () => {
  const reached = new Set();
  const dice = fc.array(fc.noBias(fc.nat()), { minLength: 1000, maxLength: 1000 });
  const property = fc.property(dice, (rolls) => {
    let rolled = 0;
    const roll = (sides) => rolls[rolled++ % rolls.length] % Math.max(sides, 1);
    let count = 0;
    const newId = () => `n${++count}`;
    const fresh = {
      id: "heist",
      objective: OBJECTIVE,
      phase: "recon",
      status: "active",
      stalledRunId: null,
      due: null,
      contract: { draft: null, signed: null },
      grillings: [],
      questions: [],
      runs: [],
    };
    let { heist, events } = decide(fresh, () => {}, newId);

    for (let turn = 0; turn < 90; turn++) {
      let change: Change;
      try {
        change = decide(heist, randomCommand(heist, roll, newId), newId);
      } catch (error) {
        if (refusalIn(error)) continue;
        throw error;
      }
      expectRules(change.heist);
      expectNothingUndone(heist, change.heist);
      heist = change.heist;
      events = [...events, ...change.events];
    }
    expectNothingShownEarly(heist, events);
    for (const { outcome, conclusions } of heist.grillings) reached.add(conclusions?.endedBecause ?? outcome);
    for (const { role, status } of heist.runs) reached.add(`${role} ${status}`);
    for (const { kind } of [...events, ...heist.questions]) reached.add(kind);
  });

  await fc.assert(property, { seed: 18, numRuns: 120, endOnFailure: true });

  // Otherwise the rules above might hold only because nothing happened.
  const wanted = [
    "single-pass-complete",
    "best-available-consensus",
    "rejected",
    "started-over",
    "restated",
    "go-on",
    "contract.signed",
  ];
  expect([...reached]).toEqual(
    expect.arrayContaining([
      ...wanted,
      "answer.revised",
      "scout accepted",
      "explainer cancelled",
      "run.failed",
      "heist.taken-up",
    ]),
  );
});
