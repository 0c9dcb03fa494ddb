import type { Change } from "../heists/change";
import { acceptRun } from "../runs/run-commands";
import { isVerified, type Scouting } from "./scout";

/** The dossier is the scouting as Markdown, with the hash of that text. */
export function acceptScouting(
  change: Change,
  runId: string,
  { summary, sections }: Scouting,
  dossier: NonNullable<Change["dossier"]> & { hash: string },
): void {
  const points = Object.values(sections).flat();
  const unverified = points.filter((point) => !isVerified(point)).length;
  acceptRun(change, runId, { scouted: { summary, points: points.length, unverified } }, dossier.hash);
  change.heist.due = null;
  change.dossier = dossier;
}
