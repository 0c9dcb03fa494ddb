import type { Tx } from "@/lib/db/client";
import type { Command } from "@/lib/domain/heists/decide";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { Language } from "@/lib/domain/language";
import { acceptScouting } from "@/lib/domain/recon/accept-scouting";
import type { ScoutBrief, Scouting } from "@/lib/domain/recon/scout";
import { sha256 } from "@/lib/domain/sha256";
import { readDossier } from "@/lib/formats/dossier";
import { writeDossier } from "@/lib/formats/dossier-markdown";
import { openCitableReader } from "../repositories/run-snapshot";

export async function loadScoutBrief(tx: Tx, { id, objective, due }: HeistState): Promise<ScoutBrief> {
  const { dossier, project } = await tx.heist.findUniqueOrThrow({
    where: { id },
    select: { dossier: true, project: { select: { language: true, constitution: true } } },
  });
  return {
    role: "scout",
    language: project.language as Language,
    objective,
    constitution: project.constitution,
    dossier: dossier ?? "",
    request: due?.request ?? null,
  };
}

/** An edit of the dossier cancels the scout, so the dossier in its brief is still the one to add to. */
export async function acceptingScouting(
  brief: Pick<ScoutBrief, "language" | "objective" | "dossier">,
  runId: string,
  scouting: Scouting,
): Promise<Command> {
  // Code, not the scout, says what a repository holds, so a first draft has those facts whoever filled the seat.
  const reader = brief.dossier === "" ? await openCitableReader(runId) : null;
  const text = writeDossier(brief, scouting, (await reader?.facts()) ?? []);
  const dossier = { text, analogues: readDossier(text).analogueNames, hash: sha256(text) };
  return (change) => acceptScouting(change, runId, scouting, dossier);
}
