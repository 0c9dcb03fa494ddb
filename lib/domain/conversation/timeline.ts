import { mayRevise } from "../grilling/answer";
import type { Step } from "../grilling/brief";
import type { Conclusions } from "../grilling/conclusions";
import { drawConclusions } from "../grilling/draw-conclusions";
import type { Critique, IdeaVerdict, Proposal, Synthesis } from "../grilling/outputs";
import type { HeistState } from "../heists/heist-state";
import type { JsonObject } from "../json";
import { type DonsCard, donsCard } from "../questions/dons-card";
import type { AnswerState, Wording } from "../questions/question-state";
import type { FailureCode } from "../runs/failure";
import { outputsOf } from "../runs/heist-runs";
import type { KeptOutput, RunRole, SeatName } from "../runs/run-state";

/** The run that wrote a message. */
export type Speaker = { runId: string; role: RunRole } & Partial<SeatName>;

const REMARKS = [
  "heist.started",
  "heist.adopted",
  "heist.restated",
  "heist.tabled",
  "heist.taken-up",
  "heist.abandoned",
  "heist.handed-over",
  "heist.scout-skipped",
  "heist.drafter-skipped",
  "grilling.idea-settled",
  "queue.judgement-skipped",
] as const;

const CONTRACT_STEPS = ["drafted", "edited", "requested", "dropped", "signed"] as const;

/** The kinds of ledger entry that a timeline is made from. */
export const TIMELINE_KINDS = [
  ...REMARKS,
  ...CONTRACT_STEPS.map((step) => `contract.${step}`),
  "grilling.started",
  "grilling.step-began",
  "grilling.verdict-given",
  "grilling.best-available",
  "grilling.concluded",
  "question.answered",
  "question.dropped",
  "run.accepted",
  "run.failed",
];

export interface Exchange {
  card: DonsCard;
  number: number | null;
  speaker: Speaker | null;
  answers: AnswerState[];
  revisable: boolean;
}

type Message =
  | { type: "remark"; kind: (typeof REMARKS)[number]; name: string; objective: string | null; to: string }
  | {
      type: "contract";
      step: (typeof CONTRACT_STEPS)[number];
      version: number;
      name: string;
      speaker: Speaker | null;
      /** The drafter's note, or the Don's request. */
      words: string | null;
    }
  | { type: "step"; step: Step }
  | ({ type: "exchange" } & Exchange)
  | { type: "dropped"; reason: string }
  | { type: "failed"; speaker: Speaker; code: FailureCode }
  | ({ type: "scouted"; speaker: Speaker } & NonNullable<KeptOutput["scouted"]>)
  | { type: "verdict"; speaker: Speaker; verdict: IdeaVerdict; objective: string }
  | { type: "proposal"; speaker: Speaker; proposal: Proposal }
  | { type: "critique"; speaker: Speaker; critique: Critique }
  | { type: "synthesis"; speaker: Speaker; synthesis: Synthesis; attacks: Critique["attacks"] }
  | { type: "best-available" | "conclusions"; conclusions: Conclusions };

/** `grilling` is the number of the Grilling that it belongs to, or 0 before the first. */
export type Entry = Message & { sequence: number; at: Date; grilling: number };

export interface Logged {
  sequence: number;
  at: Date;
  kind: string;
  byName: string;
  subjectId: string | null;
  data: JsonObject;
}

export interface Sources {
  heist: HeistState;
  speakerOf(runId: string | null): Speaker | null;
  wording: Wording;
}

function ofRun({ heist, speakerOf }: Sources, { kind, subjectId }: Logged): Message | null {
  const run = heist.runs.find(({ id }) => id === subjectId);
  const grilling = heist.grillings.find(({ id }) => id === run?.grillingId);
  const speaker = speakerOf(subjectId);
  if (!run || !speaker || run.role === "explainer") return null;
  if (kind === "run.failed") {
    // The one that stalls the heist is shown where the question would be.
    return run.failure && heist.stalledRunId !== run.id ? { type: "failed", speaker, code: run.failure.code } : null;
  }
  if (run.output?.scouted) return { type: "scouted", speaker, ...run.output.scouted };
  if (!grilling) return null;
  if (kind === "grilling.verdict-given") {
    return grilling.verdict && { type: "verdict", speaker, verdict: grilling.verdict, objective: grilling.objective };
  }
  const { proposal, critique, synthesis } = run.output ?? {};
  if (proposal) return { type: "proposal", speaker, proposal };
  if (critique) return { type: "critique", speaker, critique };
  const attacks = outputsOf(heist, grilling).critique?.attacks ?? [];
  return synthesis ? { type: "synthesis", speaker, synthesis, attacks } : null;
}

function ofQuestion({ heist, speakerOf, wording }: Sources, logged: Logged, all: Logged[]): Message | null {
  const question = heist.questions.find(({ id }) => id === logged.subjectId);
  if (!question) return null;
  const { status, reason, number, answers, runId } = question;
  if (logged.kind === "question.dropped") {
    // A revised answer can bring a dropped question back, and a later judgement can drop it again.
    const holds = status === "dropped" && all.findLast(({ subjectId }) => subjectId === question.id) === logged;
    return holds && reason ? { type: "dropped", reason } : null;
  }
  const card = donsCard(question, wording);
  return { type: "exchange", card, number, answers, speaker: speakerOf(runId), revisable: mayRevise(heist, question) };
}

function ofGrilling({ heist }: Sources, { kind, subjectId, data }: Logged): Message | null {
  const grilling = heist.grillings.find(({ id }) => id === subjectId);
  if (!grilling) return null;
  if (kind === "grilling.started") return { type: "step", step: "idea" };
  if (kind === "grilling.step-began") return { type: "step", step: data.step as Step };
  if (kind === "grilling.best-available") {
    return { type: "best-available", conclusions: drawConclusions(heist, grilling, null) };
  }
  return grilling.conclusions && { type: "conclusions", conclusions: grilling.conclusions };
}

function ofContract({ heist, speakerOf }: Sources, { kind, data, byName: name }: Logged): Message | null {
  const step = CONTRACT_STEPS.find((one) => kind === `contract.${one}`);
  const run = heist.runs.find(({ id }) => id === data.runId);
  const words = typeof data.request === "string" ? data.request : (run?.output?.drafted?.note ?? null);
  const speaker = speakerOf(run?.id ?? null);
  return step ? { type: "contract", step, version: Number(data.version), name, speaker, words } : null;
}

function messageOf(sources: Sources, logged: Logged, all: Logged[]): Message | null {
  const { data, byName: name } = logged;
  const kind = REMARKS.find((remark) => remark === logged.kind);
  if (kind) {
    const objective = typeof data.objective === "string" ? data.objective : null;
    return { type: "remark", kind, name, objective, to: (data.to as { name: string } | undefined)?.name ?? "" };
  }
  if (logged.kind.startsWith("contract.")) return ofContract(sources, logged);
  if (logged.kind.startsWith("question.")) return ofQuestion(sources, logged, all);
  if (logged.kind.startsWith("run.") || logged.kind === "grilling.verdict-given") return ofRun(sources, logged);
  return ofGrilling(sources, logged);
}

/** What was said, in the ledger's order. A question's words get in only with its answer. */
export function buildTimeline(sources: Sources, ledger: Logged[]): Entry[] {
  let grilling = 0;
  return ledger.flatMap((logged) => {
    if (logged.kind === "grilling.started") grilling += 1;
    const message = messageOf(sources, logged, ledger);
    return message ? [{ ...message, sequence: logged.sequence, at: logged.at, grilling }] : [];
  });
}
