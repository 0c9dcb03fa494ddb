import { z } from "zod";
import { loadHeist } from "@/lib/db/load-heist";
import { LANGUAGES } from "@/lib/domain/language";
import { donsCard } from "@/lib/domain/questions/dons-card";
import { explainerOf } from "@/lib/domain/questions/explanation";
import { pendingQuestion } from "@/lib/domain/questions/queue";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query } from "../operation";
import { toleranceCard } from "../tolerance/tolerance-card";
import { loadAdvice } from "./load-advice";

/** One card: the caller's own, the Don's first. With none of their own, a member sees what the Don is being asked. */
export const readQuestion = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({ language: z.enum(LANGUAGES).nullish() }),
  async run(reading, input) {
    const { tx, actor, project } = reading;
    const language = input.language ?? project.language;
    const id = await findHeistId(reading, input.heist);
    const heist = await loadHeist(tx, id);
    const pending = pendingQuestion(heist);
    const isDon = !actor.token && (await tx.heist.count({ where: { id, donId: actor.person.id } })) > 0;
    const dons = pending && {
      ...donsCard(pending, wordingIn(language)),
      audience: "don",
      yours: isDon,
      explanation: explainerOf(heist, pending.id)?.output?.explanation ?? null,
      advice: (await loadAdvice(tx, id)).filter(({ questionId }) => questionId === pending.id),
    };
    const tolerance = dons?.yours ? null : await toleranceCard(reading, id, language);
    return { question: tolerance ? { ...tolerance, audience: "auditors", yours: true } : (dons ?? null) };
  },
});
