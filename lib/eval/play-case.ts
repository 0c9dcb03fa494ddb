import { setTimeout as sleep } from "node:timers/promises";
import type { Seat, SeatRequest } from "@/lib/agents/seat";
import { acceptOutput } from "@/lib/domain/grilling/accept-output";
import { answer } from "@/lib/domain/grilling/answer";
import type { Brief } from "@/lib/domain/grilling/brief";
import { buildBrief } from "@/lib/domain/grilling/build-brief";
import { type CheckedOutput, checkOutput } from "@/lib/domain/grilling/check-output";
import { settleIdea } from "@/lib/domain/grilling/course";
import { type Command, decide } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { Problem } from "@/lib/domain/problem";
import { contentOf, type QuestionContent, type Reply } from "@/lib/domain/questions/question-state";
import { pendingQuestion } from "@/lib/domain/questions/queue";
import { afterOutput, type PastAttempt, waitAfter } from "@/lib/domain/runs/attempts";
import type { Failure } from "@/lib/domain/runs/failure";
import { isLive } from "@/lib/domain/runs/run-state";
import { readDossier } from "@/lib/formats/dossier";
import { wordingIn } from "@/lib/i18n/word-own-question";
import type { EvalCase } from "./eval-case";

export interface Played {
  heist: HeistState;
  /** Each run's first output, before any repair. */
  firstOutputs: { output: CheckedOutput | null; problems: Problem[] }[];
  tokens: number;
  failure: (Failure & { role: string }) | null;
}

const DON = { id: "don", name: "Don" };

/** One run, with the repairs and retries that the server would give it. */
async function playRun(seat: Seat, brief: Brief, played: Played): Promise<CheckedOutput | Failure> {
  const past: PastAttempt[] = [];
  let repair: SeatRequest["repair"] = null;
  for (;;) {
    const reply = await seat({ brief, repair, reader: null, signal: new AbortController().signal });
    played.tokens += (reply.inputTokens ?? 0) + (reply.outputTokens ?? 0);
    if ("failure" in reply) {
      const seconds = waitAfter(reply.failure, past);
      if (seconds === null) return reply.failure;
      past.push({ outcome: reply.failure.code, problems: null });
      await sleep(seconds * 1000);
      continue;
    }
    const { output, problems } = checkOutput(brief, reply.output);
    if (!repair) played.firstOutputs.push({ output, problems });
    const next = afterOutput(problems, past);
    if (next === "accept" && output) return output;
    if (next !== "send-back") return { code: "broke-rules", detail: null };
    past.push({ outcome: "sent-back", problems });
    repair = { output: reply.output, problems };
  }
}

export type Game = Pick<EvalCase, "dossier" | "constitution" | "language"> & {
  objective?: string;
  /** Where this gives no reply, the Don takes the first option. */
  don?: (question: QuestionContent) => Partial<Reply> | "settle" | undefined;
};

/** One Grilling through the real rules, in memory, until it is concluded or rejected or a run fails. */
export async function playCase({ dossier, constitution, language, don, ...game }: Game, seat: Seat): Promise<Played> {
  const { objective, analogueNames: analogues } = readDossier(dossier);
  const wording = wordingIn(language);
  const empty = {
    stalledRunId: null,
    due: null,
    contract: { draft: null, signed: null },
    grillings: [],
    questions: [],
    runs: [],
  };
  const heist: HeistState = {
    id: "eval",
    objective: game.objective ?? objective,
    phase: "recon",
    status: "active",
    ...empty,
  };
  const played: Played = { heist, firstOutputs: [], tokens: 0, failure: null };
  let ids = 0;
  const apply = (command: Command) => {
    played.heist = decide(played.heist, command, () => String(++ids)).heist;
  };

  apply(() => {});
  while (!played.failure && played.heist.phase !== "sit-down") {
    const run = played.heist.runs.find(isLive);
    const question = pendingQuestion(played.heist);
    if (run) {
      const result = await playRun(
        seat,
        buildBrief(played.heist, run.id, { dossier, constitution, language, analogues }, wording),
        played,
      );
      if ("code" in result) played.failure = { ...result, role: run.role };
      else apply((change) => acceptOutput(change, run.id, result, ""));
    } else if (question && question.kind !== "rejected") {
      const content = contentOf(question, wording);
      const said = don?.(content) ?? { optionId: content.options[0]?.id };
      const reply = { optionId: null, text: null, unknown: false, questionId: question.id, by: DON };
      apply(said === "settle" ? settleIdea : (change) => answer(change, { ...reply, ...said }));
    } else break;
  }
  return played;
}
