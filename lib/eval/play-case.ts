import type { Seat } from "@/lib/agents/seat";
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
import type { Failure } from "@/lib/domain/runs/failure";
import { isLive } from "@/lib/domain/runs/run-state";
import { readDossier } from "@/lib/formats/dossier";
import { wordingIn } from "@/lib/i18n/word-own-question";
import type { EvalCase } from "./eval-case";
import { playAttempts } from "./play-attempts";

export interface Played {
  heist: HeistState;
  /** Each run's first output, before any repair. */
  firstOutputs: { output: CheckedOutput | null; problems: Problem[] }[];
  tokens: number;
  failure: (Failure & { role: string }) | null;
}

const DON = { id: "don", name: "Don" };

async function playRun(seat: Seat, brief: Brief, played: Played): Promise<CheckedOutput | Failure> {
  const { tokens, ...ended } = await playAttempts(seat, { brief }, (raw, isFirst) => {
    const checked = checkOutput(brief, raw);
    if (isFirst) played.firstOutputs.push(checked);
    return checked;
  });
  played.tokens += tokens;
  return "failure" in ended ? ended.failure : ended.output;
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
