import { acceptOutput } from "@/lib/domain/grilling/accept-output";
import { answer } from "@/lib/domain/grilling/answer";
import type { Brief } from "@/lib/domain/grilling/brief";
import { buildBrief } from "@/lib/domain/grilling/build-brief";
import { checkOutput } from "@/lib/domain/grilling/check-output";
import { settleIdea } from "@/lib/domain/grilling/course";
import { type Command, decide } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { Language } from "@/lib/domain/language";
import { OWN_QUESTIONS } from "@/lib/domain/questions/own-questions";
import { contentOf, type QuestionContent, type Reply, type Wording } from "@/lib/domain/questions/question-state";
import { pendingQuestion } from "@/lib/domain/questions/queue";
import { outputsOf } from "@/lib/domain/runs/heist-runs";
import { isLive } from "@/lib/domain/runs/run-state";
import { readDossier } from "@/lib/formats/dossier";
import { checklistSeat } from "../checklist-seat";

export interface Game {
  dossier: string;
  objective?: string;
  constitution?: string;
  language?: Language;
  /** The Don. With no reply, the first option is chosen. */
  don?: (question: QuestionContent) => Partial<Reply> | "settle" | undefined;
}

const MOST_TURNS = 300;
const by = { id: "don", name: "Don" };

const wording: Wording = (kind) => {
  if (typeof kind !== "string") throw new Error("A Grilling asks nothing about gates.");
  const options = OWN_QUESTIONS[kind].map((id) => ({ id, label: id, description: id, recommendedBecause: null }));
  return { key: kind, topic: null, prompt: kind, context: null, evidence: [], options };
};

/** Plays a Grilling through the real rules until it is concluded or rejected. Throws on an output that breaks one. */
export async function playGrilling({ dossier, constitution = "", language = "en", don, ...game }: Game) {
  const read = readDossier(dossier);
  const evidence = { language, dossier, constitution, analogues: read.analogueNames };
  const objective = game.objective ?? read.objective;
  let heist: HeistState = {
    id: "h",
    objective,
    phase: "recon",
    status: "active",
    stalledRunId: null,
    due: null,
    contract: { draft: null, signed: null },
    grillings: [],
    questions: [],
    runs: [],
  };
  let ids = 0;
  const apply = (command: Command) => {
    heist = decide(heist, command, () => `id-${++ids}`).heist;
  };
  const asked: QuestionContent[] = [];
  const briefs: Brief[] = [];

  apply(() => {});
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const run = heist.runs.find((one) => isLive(one) && one.role !== "drafter");
    const question = pendingQuestion(heist);
    const grilling = heist.grillings.at(-1);
    if (run) {
      const brief = buildBrief(heist, run.id, evidence, wording);
      briefs.push(brief);
      const reply = await checklistSeat({ brief, repair: null, reader: null, signal: new AbortController().signal });
      const { output, problems } = checkOutput(brief, "output" in reply ? reply.output : null);
      if (!output || problems.length > 0) throw new Error(`${brief.role}: ${JSON.stringify(problems)}`);
      apply((change) => acceptOutput(change, run.id, output, "hash"));
    } else if (question && question.kind !== "rejected") {
      const content = contentOf(question, wording);
      if (question.kind === "agent") asked.push(content);
      const said = don?.(content) ?? { optionId: content.options[0]?.id };
      const reply = { optionId: null, text: null, unknown: false, questionId: question.id, by };
      apply(said === "settle" ? settleIdea : (change) => answer(change, { ...reply, ...said }));
    } else if (grilling) {
      const { verdict, conclusions } = grilling;
      return { ...outputsOf(heist, grilling), verdict, conclusions, asked, briefs, heist };
    }
  }
  throw new Error("The Grilling did not end.");
}
