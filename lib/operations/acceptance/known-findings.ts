import type { NewFinding } from "@/lib/domain/acceptance/answers";
import type { Known } from "@/lib/domain/acceptance/recurrence";
import { isTolerated } from "@/lib/domain/findings/finding";
import { effectOfShowing } from "@/lib/domain/scans/effects";
import { isMoreSevere, type Severity } from "@/lib/domain/severity";
import { translator } from "@/lib/i18n/translator";
import { recordAmendment } from "../findings/amend-finding";
import { recordJudgement } from "../findings/judge-finding";
import type { Acting } from "../operation";

type Terms = { severity: Severity; returnTo: Pick<NewFinding, "feature" | "gate"> };

/** What acceptance runs have filed under these titles. The ledger says how each was first filed. */
export async function knownFindings({ tx, now, project }: Acting, titles: string[]): Promise<Known[]> {
  const rows = await tx.finding.findMany({
    where: { projectId: project.id, source: "acceptance", title: { in: titles } },
    orderBy: { number: "asc" },
  });
  const entries = await tx.ledgerEntry.findMany({
    where: { subjectId: { in: rows.map(({ id }) => id) }, kind: { in: ["finding.filed", "finding.amended"] } },
    select: { subjectId: true, kind: true, data: true },
    orderBy: { sequence: "asc" },
  });
  const histories = Map.groupBy(entries, ({ subjectId }) => subjectId);
  return rows.flatMap(({ id, title, path, evidence, status, ...row }) => {
    const history = (histories.get(id) ?? []).map(({ kind, data }) =>
      kind === "finding.filed" ? (data as Terms) : (data as { to: Terms }).to,
    );
    const [first] = history;
    if (!first) return [];
    const reported = history.map(({ severity }) => severity).reduce((a, b) => (isMoreSevere(b, a) ? b : a));
    const standing = { status, severity: row.severity as Severity, reported, tolerated: isTolerated(row, now) };
    return { id, title, path, evidence, ...first.returnTo, ...standing };
  });
}

/** Reopens it if it was resolved, and raises it if it is now said to be worse. Says whether it fails the step. */
export async function showAgain(context: Acting, number: number, known: Known, { severity, evidence }: NewFinding) {
  const { reopens, rises } = effectOfShowing(known, severity, null);
  const reason = `${translator(context.project.language)("acceptance.filed.again", { number })}\n\n${evidence}`;
  if (reopens) await recordJudgement(context, { findingId: known.id, status: "open", reason });
  if (rises) await recordAmendment(context, { findingId: known.id, severity, returnTo: undefined, reason });
  return known.status !== "refuted" && (rises || !known.tolerated);
}
