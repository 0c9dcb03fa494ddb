import {
  CRITIQUE,
  IDEA_QUESTIONS,
  PROPOSAL,
  SYNTHESIS,
  UNRESOLVED_SYNTHESIS,
  VERDICTS,
} from "./model-server/scripted-outputs";

/** Only ever found in a question that breaks a rule. */
export const POISON = "forbidden";

const [SOUND_QUESTION] = IDEA_QUESTIONS;
const [OPTION] = SOUND_QUESTION.options;
const poisoned = { ...SOUND_QUESTION, key: POISON };

const BROKEN_QUESTIONS = [
  { ...poisoned, prompt: "Who uses it? How often do they come?" },
  { ...poisoned, context: "Who pays for it?" },
  { ...poisoned, options: [OPTION] },
  { ...poisoned, options: [OPTION, { ...OPTION, label: "A label of far too many words" }] },
  { ...poisoned, options: [OPTION, { ...OPTION, label: "No", description: "" }] },
];

/** An output for the brief's role. `roll(n)` gives a number below n, and decides whether and how it breaks a rule. */
export function randomOutput(brief, roll, newKey) {
  const pick = (items) => items[roll(items.length)];
  const some = (most) =>
    Array.from({ length: roll(most + 1) }, () => {
      const key = newKey();
      return { ...pick(IDEA_QUESTIONS), key, prompt: `Is point ${key} in the first release?`, urgent: roll(4) === 0 };
    });

  function orchestrator() {
    const settled = brief.queue.filter(() => roll(3) === 0).map(({ key }) => ({ key, reason: "It is settled." }));
    const questions = some(Math.min(brief.roomForQuestions, brief.task === "open" ? 12 : 1));
    const due = brief.step === "idea" && questions.length + brief.queue.length === settled.length;
    return { settled, questions, verdict: due ? VERDICTS[pick(["SOUND", "SOUND", "CHALLENGE", "REJECT"])] : null };
  }

  const sound = {
    orchestrator,
    proposer: () => ({ ...PROPOSAL, questions: some(2) }),
    "devils-advocate": () => ({ ...CRITIQUE, questions: some(1) }),
    synthesizer: () => ({ ...pick([SYNTHESIS, UNRESOLVED_SYNTHESIS]), questions: some(1) }),
  }[brief.role]();

  if (roll(4) > 0) return sound;
  return pick([
    null,
    "Certainly! Here is the plan.",
    PROPOSAL,
    { ...sound, questions: [pick(BROKEN_QUESTIONS)] },
    { ...sound, verdict: pick(Object.values(VERDICTS)), rulings: SYNTHESIS.rulings.slice(1) },
    { ...sound, settled: [{ key: "never-queued", reason: "It is settled." }], decisions: [], attacks: [], checked: [] },
  ]);
}
