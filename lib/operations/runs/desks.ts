import type { Tx } from "@/lib/db/client";
import { loadHeist } from "@/lib/db/load-heist";
import type { DrafterBrief } from "@/lib/domain/contract/drafter";
import { acceptOutput } from "@/lib/domain/grilling/accept-output";
import { buildBrief } from "@/lib/domain/grilling/build-brief";
import type { Command } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { Language } from "@/lib/domain/language";
import type { AnyBrief, AnyOutput, SeatBrief } from "@/lib/domain/runs/roles";
import { acceptRun, liveRun } from "@/lib/domain/runs/run-commands";
import type { RunState } from "@/lib/domain/runs/run-state";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { loadErrand } from "../errands/errand-rows";
import { acceptingDraft, loadDrafterBrief } from "./drafter-desk";
import { loadExplainerBrief } from "./explainer-desk";
import { acceptingScouting, loadScoutBrief } from "./scout-desk";

// For each role: where its brief comes from, and what accepting its output does.

async function loadGrillingBrief(tx: Tx, heist: HeistState, run: RunState) {
  const frozen = await tx.grilling.findUniqueOrThrow({
    where: { id: run.grillingId ?? "" },
    select: { language: true, dossier: true, constitution: true, analogues: true },
  });
  const language = frozen.language as Language;
  return buildBrief(heist, run.id, { ...frozen, language }, wordingIn(language));
}

/** An errand's sections are added outside the transaction, when its desk equips it. */
export async function loadBrief(tx: Tx, heistId: string, runId: string): Promise<SeatBrief> {
  const errand = await loadErrand(tx, runId);
  if (errand) return { role: errand.role, language: errand.language, sections: [] };
  const heist = await loadHeist(tx, heistId);
  const run = liveRun(heist, runId);
  switch (run.role) {
    case "scout":
      return loadScoutBrief(tx, heist);
    case "drafter":
      return loadDrafterBrief(tx, heist);
    case "explainer":
      return loadExplainerBrief(tx, heist, run);
    default:
      return loadGrillingBrief(tx, heist, run);
  }
}

/** Called before the transaction, so it may parse and render. */
export async function accepting(
  brief: AnyBrief,
  runId: string,
  output: AnyOutput,
  outputHash: string,
): Promise<Command> {
  switch (output.role) {
    case "scout":
      return acceptingScouting(brief, runId, output);
    case "drafter":
      return acceptingDraft(brief as DrafterBrief, runId, output.draft, outputHash);
    case "explainer":
      return (change) => acceptRun(change, runId, { explanation: output.explanation }, outputHash);
    default:
      return (change) => acceptOutput(change, runId, output, outputHash);
  }
}
