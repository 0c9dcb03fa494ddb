import type { FindingRow } from "@/lib/domain/findings/board-view";
import { findingKey, isTolerated, locationOf } from "@/lib/domain/findings/finding";
import type { ToleranceView } from "@/lib/domain/tolerance/tolerance";
import type { Tx } from "./client";
import type { Finding, ToleranceDecision } from "./generated/client";
import { UNDECIDED } from "./load-findings";
import { loadResets } from "./load-resets";

export const deciderIn = (row: Pick<ToleranceDecision, "decidedByName" | "decidedByEmail">) => ({
  name: String(row.decidedByName),
  email: String(row.decidedByEmail),
});

/** The constraints on a grant leave none of its fields null. */
export async function toleranceView(
  tx: Tx,
  grant: ToleranceDecision & { seconds: ToleranceDecision | null },
): Promise<ToleranceView> {
  const { id, seconds, at, reason, control, expiresOn, selfChecked } = grant;
  const resetOf = await loadResets(tx, seconds ? [grant, seconds] : [grant]);
  return {
    id,
    decidedBy: deciderIn(grant),
    reset: resetOf(grant),
    firstBy: seconds && deciderIn(seconds),
    firstReset: seconds && resetOf(seconds),
    at,
    reason,
    control,
    expiresOn,
    selfChecked,
  } as ToleranceView;
}

type Listed = Omit<FindingRow, "key" | "location" | "tolerance" | "requested" | "awaitsSecond"> &
  Pick<Finding, "number" | "path" | "line" | "toleratedUntil"> & {
    /** Of the requests that nobody has decided. */
    motions: FindingRow["awaitsSecond"][];
    grant: FindingRow["tolerance"];
  };

/** The rows for these ids, in the same order. */
export async function loadRows(tx: Tx, ids: string[], now: Date): Promise<FindingRow[]> {
  const rows = await tx.$queryRaw<Listed[]>`
    SELECT f."id", f."number", f."title", f."severity", f."status", f."source", f."selfChecked", f."createdAt", f."path",
      f."line", f."toleratedUntil", (SELECT "slug" FROM "Feature" WHERE "id" = f."foundInId") AS "foundIn",
      (SELECT json_build_object('feature', "slug", 'gate', f."returnGate") FROM "Feature" WHERE "id" = f."returnFeatureId") AS "returnTo",
      (SELECT json_build_object('id', "id", 'name', "name") FROM "User" WHERE "id" = f."assigneeId") AS "assignee",
      array_to_json(ARRAY(SELECT r."motion" FROM "ToleranceRequest" r WHERE r."findingId" = f."id"
        AND (SELECT "status" FROM "Question" WHERE "id" = r."questionId") = ANY(${UNDECIDED.question.status.in}))) AS "motions",
      (SELECT json_build_object('decidedBy', json_build_object('name', g."decidedByName", 'email', g."decidedByEmail"),
          'firstBy', (SELECT json_build_object('name', "decidedByName", 'email', "decidedByEmail") FROM "ToleranceDecision" WHERE "id" = g."secondsId"),
          'expiresOn', g."expiresOn", 'selfChecked', g."selfChecked")
        FROM "ToleranceDecision" g WHERE g."findingId" = f."id" AND g."kind" = 'granted' ORDER BY g."position" DESC LIMIT 1) AS "grant"
    FROM unnest(${ids}::text[]) WITH ORDINALITY wanted ("id", "place") JOIN "Finding" f USING ("id") ORDER BY "place"`;
  return rows.map(({ number, path, line, toleratedUntil, motions, grant, ...row }) => ({
    ...row,
    key: findingKey(number),
    location: locationOf({ path, line }),
    requested: motions.includes(null),
    awaitsSecond: motions[0] ?? null,
    tolerance: isTolerated({ ...row, toleratedUntil }, now) ? grant : null,
  }));
}
