import type { Task } from "../grilling/brief";
import type { Problem, ProblemCode } from "../problem";
import type { Snapshot } from "../repositories/snapshot";
import type { ErrandRole } from "./errand";
import type { FailureCode } from "./failure";
import { isLive, type RunRole, type RunState, type RunStatus, type SeatName } from "./run-state";
import type { Activity, ToolCall, Trace, Usage } from "./trace";

export type AttemptOutcome = "running" | "accepted" | "sent-back" | "outdated" | "paused" | FailureCode;
export type StoredTrace = Omit<Trace, keyof Usage | "promptHash">;

/** What anyone in the project may know of an attempt. None of it is in a model's own words. */
export interface AttemptRecord extends Usage {
  number: number;
  outcome: AttemptOutcome;
  model: string | null;
  promptHash: string | null;
  startedAt: Date;
  endedAt: Date | null;
  calls: number;
  toolCalls: Omit<ToolCall, "input">[];
  without: Trace["without"];
  brokenRules: ProblemCode[];
  activity: Activity | null;
}

export interface RunRecord extends Usage {
  id: string;
  heist: string;
  role: RunRole | ErrandRole;
  task: Task | null;
  status: RunStatus | "paused";
  seat: SeatName["seat"] | null;
  model: string | null;
  holder: string | null;
  /** An outside agent is only told to start afresh. */
  freshContext?: "not-enforced";
  /** Nor can its own tools be taken from it. */
  readOnly?: "not-enforced";
  /** The commits that it could read. */
  snapshot: Snapshot;
  failure: RunState["failure"];
  createdAt: Date;
  endedAt: Date | null;
  attempts: AttemptRecord[];
}

export const isUnderWay = ({ status }: Pick<RunRecord, "status">) => status === "paused" || isLive({ status });

export interface StoredAttempt
  extends Pick<AttemptRecord, "number" | "model" | "promptHash" | "startedAt" | "endedAt"> {
  outcome: string | null;
  inputTokens: number | null;
  outputTokens: number | null;
  estimated: boolean;
  problems: unknown;
  trace: unknown;
}

/** Field by field, since a refused output, a problem's path or message and a tool's input may all hold a question. */
export function attemptRecord(stored: StoredAttempt, status: RunStatus): AttemptRecord {
  const trace = stored.trace as StoredTrace | null;
  const outcome = (stored.outcome ?? (isLive({ status }) ? "running" : "outdated")) as AttemptOutcome;
  return {
    number: stored.number,
    outcome,
    model: stored.model,
    promptHash: stored.promptHash,
    startedAt: stored.startedAt,
    endedAt: stored.endedAt,
    inputTokens: stored.inputTokens ?? 0,
    outputTokens: stored.outputTokens ?? 0,
    estimated: stored.estimated,
    calls: trace?.calls ?? 0,
    toolCalls: (trace?.toolCalls ?? []).map(({ tool, path, outcome, characters }) => ({
      tool,
      path,
      outcome,
      characters,
    })),
    without: trace?.without ?? [],
    brokenRules: [...new Set((stored.problems as Problem[] | null)?.map(({ code }) => code))],
    activity: outcome === "running" ? (trace?.activity ?? null) : null,
  };
}
