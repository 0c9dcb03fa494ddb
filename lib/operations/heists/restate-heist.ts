import { restate, sendScout } from "@/lib/domain/heists/lifecycle";
import { Document, line, Prose } from "@/lib/domain/input";
import { operation } from "../operation";
import { changeAsDon } from "./change-heist";
import { findHeistId, HeistAddress } from "./find-heist";
import { readGivenDossier } from "./read-given-dossier";

/** Edits the objective and the dossier, which takes the heist back to Recon. A dossier that is left out stays; a blank one is drafted anew. */
export const restateHeist = operation({
  within: "project",
  allow: "own",
  input: HeistAddress.extend({ objective: Prose, dossier: Document.nullish(), title: line(200).nullish() }),
  prepare: ({ dossier }) => readGivenDossier(dossier),
  async run(context, input, dossier) {
    const id = await findHeistId(context, input.heist);
    const { phase, status } = await changeAsDon(context, id, (change) => {
      restate(change, input.objective, dossier?.hash ?? null);
      if (input.dossier !== undefined && !dossier) sendScout(change);
    });
    const replaced = input.dossier !== undefined && {
      dossier: dossier?.text ?? null,
      analogues: dossier?.analogues ?? [],
    };
    await context.tx.heist.updateMany({ where: { id }, data: { ...replaced, title: input.title ?? undefined } });
    return { phase, status };
  },
});
