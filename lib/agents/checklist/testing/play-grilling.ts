import type { Brief } from "@/lib/domain/grilling/brief";
import { OWN_QUESTIONS } from "@/lib/domain/questions/own-questions";
import type { QuestionContent } from "@/lib/domain/questions/question-state";
import { outputsOf } from "@/lib/domain/runs/heist-runs";
import { type Game, playCase } from "@/lib/eval/play-case";
import { checklistSeat } from "../checklist-seat";

const MOST_RUNS = 150;

/** Plays a Grilling with the checklist in every seat. Throws on an output that breaks a rule. */
export async function playGrilling({ don, ...game }: Partial<Game> & Pick<Game, "dossier">) {
  const asked: QuestionContent[] = [];
  const briefs: Brief[] = [];
  const listening: Game["don"] = (question) => {
    if (!Object.hasOwn(OWN_QUESTIONS, question.key)) asked.push(question);
    return don?.(question);
  };

  const { heist } = await playCase({ constitution: "", language: "en", ...game, don: listening }, (request) => {
    if (request.repair) throw new Error(`${request.brief.role}: ${JSON.stringify(request.repair.problems)}`);
    if (briefs.push(request.brief as Brief) > MOST_RUNS) throw new Error("The Grilling did not end.");
    return checklistSeat(request);
  });
  const grilling = heist.grillings.at(-1);
  if (!grilling) throw new Error("No Grilling began.");
  const { verdict, conclusions } = grilling;
  return { ...outputsOf(heist, grilling), verdict, conclusions, asked, briefs, heist };
}
