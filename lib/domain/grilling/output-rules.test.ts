import { expect, test } from "vitest";
import { CRITIQUE, IDEA_QUESTIONS, PROPOSAL, SYNTHESIS, VERDICTS } from "@/test/model-server/scripted-outputs";
import { briefOf, OBJECTIVE } from "@/test/model-server/tool-library";
import { checkOutput } from "./check-output";

const [attack] = CRITIQUE.attacks;
const [ruling] = SYNTHESIS.rulings;
const SOUND = {
  orchestrator: { settled: [], questions: [], verdict: VERDICTS.CHALLENGE },
  proposer: PROPOSAL,
  "devils-advocate": CRITIQUE,
  synthesizer: SYNTHESIS,
};

test.each([
  ["orchestrator", "verdict", { verdict: null }],
  ["orchestrator", "verdict", { questions: [IDEA_QUESTIONS[0]] }],
  ["orchestrator", "verdict.refinedObjective", { verdict: { ...VERDICTS.CHALLENGE, refinedObjective: OBJECTIVE } }],
  ["orchestrator", "questions.0.topic", { verdict: null, questions: [{ ...IDEA_QUESTIONS[0], topic: "design" }] }],
  ["proposer", "decisions.0.evidence", { decisions: [{ ...PROPOSAL.decisions[0], evidence: [] }] }],
  ["devils-advocate", "attacks.0.evidence", { attacks: [{ ...attack, evidence: [] }] }],
  ["devils-advocate", "attacks.0.scopeChange", { attacks: [{ ...attack, category: "idea" }] }],
  ["devils-advocate", "checked", { attacks: [], checked: [] }],
  ["synthesizer", "rulings", { rulings: [ruling] }],
  ["synthesizer", "rulings", { rulings: [...SYNTHESIS.rulings, ruling] }],
  ["synthesizer", "analogues", { analogues: SYNTHESIS.analogues.slice(1) }],
  ["synthesizer", "bestAvailable", { bestAvailable: true }],
])("the %s is sent back for its %s (%#)", (role, path, change) => {
  const brief = briefOf({ role, critique: CRITIQUE });
  const faults = (output) => checkOutput(brief, output).problems.map((problem) => problem.path);

  expect([faults(SOUND[role]), faults({ ...SOUND[role], ...change })]).toEqual([[], [path]]);
});
