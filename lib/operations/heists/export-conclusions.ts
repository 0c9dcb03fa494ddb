import { z } from "zod";
import type { Conclusions } from "@/lib/domain/grilling/conclusions";
import type { Language } from "@/lib/domain/language";
import { refuse } from "@/lib/domain/refusal";
import { type About, writeConclusions } from "@/lib/formats/conclusions-markdown";
import { query } from "../operation";
import { AUTHORS } from "../runs/authors";
import { findHeistId, HeistAddress } from "./find-heist";

/** The conclusions of one Grilling, or else of the newest that has any, in the language that it was held in. */
export const exportConclusions = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({ grilling: z.coerce.number().pipe(z.int32()).optional() }),
  async run(reading, input) {
    const heistId = await findHeistId(reading, input.heist);
    const { conclusions, language, heist, runs } =
      (await reading.tx.grilling.findFirst({
        where: { heistId, number: input.grilling, outcome: "concluded" },
        select: {
          conclusions: true,
          language: true,
          heist: { select: { slug: true, title: true } },
          runs: AUTHORS,
        },
        orderBy: { number: "desc" },
      })) ?? refuse("no-conclusions");
    const about = { title: heist.title, language: language as Language, authors: runs as About["authors"] };
    return {
      fileName: `${heist.slug}-conclusions.md`,
      markdown: writeConclusions(conclusions as unknown as Conclusions, about),
    };
  },
});
