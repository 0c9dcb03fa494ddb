import { randomUUID } from "node:crypto";
import { asJson } from "@/lib/db/as-json";
import type { Tx } from "@/lib/db/client";
import { lockFeatures } from "@/lib/db/load-gates";
import { lockName } from "@/lib/db/lock-name";
import type { Writing } from "@/lib/db/transact";
import type { HeistStatus } from "@/lib/domain/heists/heist-state";
import { requireActive } from "@/lib/domain/heists/lifecycle";
import type { JsonObject } from "@/lib/domain/json";
import { refuse } from "@/lib/domain/refusal";
import { canFill, type Errand } from "@/lib/domain/runs/errand";
import type { Failure } from "@/lib/domain/runs/failure";
import type { Signature } from "@/lib/domain/signature";
import { assignmentOf } from "../seats/assignment";

export const LIVE_ERRAND = { slot: { not: null }, status: { in: ["queued", "running"] } };

/** Null for a run in a heist's course. */
export async function loadErrand<Subject = unknown>(tx: Tx, id: string): Promise<Errand<Subject> | null> {
  const row = await tx.agentRun.findFirst({
    where: { id, slot: { not: null } },
    select: {
      ...{ role: true, slot: true, heistId: true, featureId: true, subject: true, sentBy: true, snapshot: true },
      heist: { select: { projectId: true, project: { select: { language: true } } } },
    },
  });
  if (!row) return null;
  const { heist, ...facts } = row;
  // The cast turns text and JSON columns back into the types that were written.
  return { id, ...facts, projectId: heist.projectId, language: heist.project.language } as Errand<Subject>;
}

export const runSignature = ({ id, role }: { id: string; role: string }): Signature => ({
  kind: "agent",
  id,
  name: role,
  personId: null,
});

export const lockErrand = (tx: Tx, { featureId, heistId }: Pick<Errand, "featureId" | "heistId">) =>
  lockFeatures(tx, featureId ? [featureId] : [], [heistId]);

type Ending =
  | { status: "accepted"; output: JsonObject; outputHash: string }
  | { status: "failed"; failure: Failure }
  | { status: "cancelled"; why: string; by: Signature };

function columnsOf(ending: Ending): [columns: object, logged: JsonObject] {
  if (ending.status === "accepted") return [{ output: ending.output }, { outputHash: ending.outputHash }];
  if (ending.status === "cancelled") return [{}, { why: ending.why }];
  const { code, detail } = ending.failure;
  return [{ failureCode: code, failureDetail: detail }, { code }];
}

/** Ends a locked errand. Its desk is not told. */
export async function closeErrand({ tx, now, append }: Writing, errand: Errand, ending: Ending): Promise<void> {
  const { id, role, projectId, heistId, slot } = errand;
  const [columns, data] = columnsOf(ending);
  const where = { id, ...LIVE_ERRAND };
  const { count } = await tx.agentRun.updateMany({
    where,
    data: { ...columns, slot, status: ending.status, endedAt: now },
  });
  if (count === 0) return;
  const by = "by" in ending ? ending.by : runSignature(errand);
  append({ projectId, heistId, by, kind: `run.${ending.status}`, subjectId: id, data: { role, ...data } });
}

export interface NewErrand<Subject>
  extends Pick<Errand<Subject>, "role" | "projectId" | "heistId" | "slot" | "subject" | "sentBy"> {
  featureId?: string;
  snapshot?: Errand["snapshot"];
  /** Cancels the live one in the slot, instead of being refused. */
  replace?: boolean;
}

/** Whether whatever fills the role's seat can do its work. */
export async function isSeated(tx: Tx, { projectId, role }: Pick<Errand, "projectId" | "role">): Promise<boolean> {
  return canFill(role, (await assignmentOf(tx, projectId, role)).filler.kind);
}

/** Queues an errand with the transaction, and gives its run's id. */
export async function startErrand<Subject extends object>(writing: Writing, errand: NewErrand<Subject>) {
  const { tx, now } = writing;
  const { role, projectId, heistId, slot, subject, sentBy, featureId = null, snapshot = null } = errand;
  await lockErrand(tx, { featureId, heistId });
  const { status } = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { status: true } });
  requireActive({ status: status as HeistStatus });
  if (!(await isSeated(tx, errand))) refuse("seat-unfit");

  await lockName(tx, `errand ${role} ${slot}`);
  const live = await tx.agentRun.findFirst({ where: { ...LIVE_ERRAND, role, slot }, select: { id: true } });
  const older = live && (await loadErrand(tx, live.id));
  if (older && !errand.replace) refuse("already-at-work");
  if (older) await closeErrand(writing, older, { status: "cancelled", why: "replaced", by: sentBy });

  const id = randomUUID();
  const facts = { subject: asJson(subject), sentBy, snapshot: asJson(snapshot) };
  await tx.agentRun.createMany({
    data: { id, role, heistId, featureId, slot, ...facts, status: "queued", createdAt: now },
  });
  writing.append({ projectId, heistId, by: sentBy, kind: "run.queued", subjectId: id, data: { role, featureId } });
  writing.startRun(id);
  return id;
}
