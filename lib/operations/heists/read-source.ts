import { z } from "zod";
import { loadHeist } from "@/lib/db/load-heist";
import { answersOf } from "@/lib/domain/grilling/build-brief";
import { quotableAnswer } from "@/lib/domain/grilling/check-evidence";
import type { Language } from "@/lib/domain/language";
import { refuse } from "@/lib/domain/refusal";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { query } from "../operation";
import { readCitedFile } from "../repositories/cited-files";
import { findHeistId, HeistAddress } from "./find-heist";

/** The text that a citation points into, as its Grilling froze it. */
export const readSource = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({
    grilling: z.coerce.number<string | number>().pipe(z.int32()),
    source: z.enum(["dossier", "constitution", "answer", "file"]),
    path: z.string().max(1000).nullish(),
    answer: z.coerce.number<string | number>().int().nullish(),
  }),
  async run(reading, input): Promise<{ text: string; commit?: string }> {
    const heistId = await findHeistId(reading, input.heist);
    const frozen =
      (await reading.tx.grilling.findFirst({
        where: { heistId, number: input.grilling },
        select: { id: true, objective: true, dossier: true, constitution: true, language: true, snapshot: true },
      })) ?? refuse("not-found");
    const { objective, dossier, constitution } = frozen;
    if (input.source === "file") return readCitedFile(frozen.snapshot as Snapshot | null, input.path ?? "");
    if (input.source === "constitution") return { text: constitution };
    // The objective counts as part of the dossier.
    if (input.source === "dossier")
      return { text: dossier.includes(objective) ? dossier : `${objective}\n\n${dossier}` };

    const heist = await loadHeist(reading.tx, heistId, "all");
    const answer = heist.grillings
      .filter(({ id }) => id === frozen.id)
      .flatMap((grilling) => answersOf(heist, grilling, wordingIn(frozen.language as Language)))
      .find(({ number }) => number === input.answer);
    return { text: answer ? quotableAnswer(answer) : "" };
  },
});
