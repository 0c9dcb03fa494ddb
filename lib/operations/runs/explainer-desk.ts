import type { Tx } from "@/lib/db/client";
import { answersOf } from "@/lib/domain/grilling/build-brief";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { Language } from "@/lib/domain/language";
import type { ExplainerBrief } from "@/lib/domain/questions/explanation";
import { contentOf } from "@/lib/domain/questions/question-state";
import { refuse } from "@/lib/domain/refusal";
import { outputsOf } from "@/lib/domain/runs/heist-runs";
import type { RunState } from "@/lib/domain/runs/run-state";
import { wordingIn } from "@/lib/i18n/word-own-question";

/** In the Don's own language where they chose one, since the explanation is for them alone. */
export async function loadExplainerBrief(tx: Tx, heist: HeistState, run: RunState): Promise<ExplainerBrief> {
  const { dossier, don, project } = await tx.heist.findUniqueOrThrow({
    where: { id: heist.id },
    select: {
      dossier: true,
      don: { select: { language: true } },
      project: { select: { language: true, constitution: true } },
    },
  });
  const language = (don.language ?? project.language) as Language;
  const wording = wordingIn(language);
  const question = heist.questions.find(({ id }) => id === run.questionId) ?? refuse("stale-question");
  const grilling = heist.phase === "recon" ? undefined : heist.grillings.at(-1);
  const { proposal = null, critique = null } = grilling ? outputsOf(heist, grilling) : {};
  return {
    role: "explainer",
    language,
    objective: heist.objective,
    dossier: dossier ?? heist.objective,
    constitution: project.constitution,
    answers: grilling ? answersOf(heist, grilling, wording) : [],
    proposal,
    critique,
    terms: heist.contract.draft?.terms,
    question: contentOf(question, wording),
  };
}
