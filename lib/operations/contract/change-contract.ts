import { hashContract } from "@/lib/db/contracts";
import { lockHeist } from "@/lib/db/lock-heist";
import { termsFromEdit } from "@/lib/domain/contract/settle-terms";
import * as sitDown from "@/lib/domain/contract/sit-down";
import { GivenTerms } from "@/lib/domain/contract/terms";
import { optional } from "@/lib/domain/findings/finding-input";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import { Id, OptionalProse } from "@/lib/domain/input";
import { changeAsDon } from "../heists/change-heist";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { operation } from "../operation";
import { loadSurroundings } from "./surroundings";

/** The text that the next change has to name. */
const current = ({ contract }: HeistState) => ({ id: (contract.draft ?? contract.signed)?.id ?? null });

/** Replaces the terms of the text `basedOn`, which must still be the newest. */
export const editContract = operation({
  within: "project",
  allow: "own",
  input: HeistAddress.extend({ basedOn: Id, terms: GivenTerms }),
  async run(context, { heist, basedOn, terms: given }) {
    const id = await findHeistId(context, heist);
    await lockHeist(context.tx, id);
    const surroundings = await loadSurroundings(context.tx, id);
    const after = await changeAsDon(context, id, (change) => {
      const { language, conclusions } = sitDown.currentText(change.heist, basedOn);
      const terms = termsFromEdit(given, surroundings);
      const hash = hashContract({ version: sitDown.nextVersion(change.heist), terms, conclusions });
      sitDown.editDraft(change, basedOn, { language, conclusions, terms, hash, note: null });
    });
    return current(after);
  },
});

export const askDrafter = operation({
  within: "project",
  allow: "own",
  input: HeistAddress.extend({ basedOn: optional(Id), request: OptionalProse }),
  async run(context, { heist, basedOn, request }) {
    const id = await findHeistId(context, heist);
    return current(await changeAsDon(context, id, (change) => sitDown.requestChanges(change, basedOn, request)));
  },
});

export const dropAmendment = operation({
  within: "project",
  allow: "own",
  input: HeistAddress.extend({ basedOn: optional(Id) }),
  async run(context, { heist, basedOn }) {
    const id = await findHeistId(context, heist);
    return current(await changeAsDon(context, id, (change) => sitDown.dropAmendment(change, basedOn)));
  },
});
