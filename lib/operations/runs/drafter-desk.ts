import type { Tx } from "@/lib/db/client";
import { hashContract } from "@/lib/db/contracts";
import type { DrafterBrief, DrafterOutput } from "@/lib/domain/contract/drafter";
import { carriedFrom, termsFromDraft } from "@/lib/domain/contract/settle-terms";
import { acceptDraft, nextVersion } from "@/lib/domain/contract/sit-down";
import { answersOf } from "@/lib/domain/grilling/build-brief";
import type { Command } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { Language } from "@/lib/domain/language";
import { readConstitution } from "@/lib/formats/constitution";
import { plainTextReader } from "@/lib/formats/plain-text";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { loadSurroundings } from "../contract/surroundings";

export async function loadDrafterBrief(tx: Tx, heist: HeistState): Promise<DrafterBrief> {
  const grilling = heist.grillings.at(-1);
  if (!grilling?.conclusions) throw new Error("The drafter was started before there were conclusions.");
  const frozen = await tx.grilling.findUniqueOrThrow({
    where: { id: grilling.id },
    select: { language: true, dossier: true, constitution: true },
  });
  const language = frozen.language as Language;
  return {
    role: "drafter",
    ...frozen,
    language,
    objective: grilling.objective,
    earlierObjections: grilling.earlierObjections,
    answers: answersOf(heist, grilling, wordingIn(language)),
    conclusions: grilling.conclusions,
    version: nextVersion(heist),
    request: heist.due?.request ?? null,
    ...(await loadSurroundings(tx, heist.id)),
  };
}

/** The text cannot be edited while the drafter is at work, so the one in its brief is still the current one. */
export function acceptingDraft(brief: DrafterBrief, runId: string, draft: DrafterOutput, outputHash: string): Command {
  const { language, conclusions, version } = brief;
  const rules = readConstitution(brief.constitution).rules.map(({ text }) => text);
  const terms = termsFromDraft(draft, carriedFrom(conclusions, rules, plainTextReader()), brief);
  const text = { language, terms, conclusions, note: draft.note, hash: hashContract({ version, terms, conclusions }) };
  return (change) => acceptDraft(change, runId, text, outputHash);
}
