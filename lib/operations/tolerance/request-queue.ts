import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { loadFindings, UNDECIDED, type WITHDRAWALS, WITHDRAWN_UNDECIDED } from "@/lib/db/load-findings";
import { lockHeist } from "@/lib/db/lock-heist";
import type { Person, Role } from "@/lib/domain/access";
import type { FindingState, WaitingRequest } from "@/lib/domain/findings/finding";
import { answeringMove, obstacleTo } from "@/lib/domain/findings/moves";
import { SEVERITIES, type Severity } from "@/lib/domain/severity";
import type { Signature } from "@/lib/domain/signature";

// Each heist has one queue of questions for its auditors. Whoever changes it holds the heist's lock.

type Moment = { tx: Tx; now: Date };

export const rankOf = (severity: Severity) => SEVERITIES.indexOf(severity);

export const QUEUE_ORDER: Prisma.ToleranceRequestOrderByWithRelationInput[] = [
  { question: { rank: "asc" } },
  { question: { createdAt: "asc" } },
  { questionId: "asc" },
];

export function toleranceQuestion({ heistId, severity }: FindingState, status: "queued" | "answered", now: Date) {
  return { heistId, audience: "auditors", kind: "tolerance", status, rank: rankOf(severity), createdAt: now };
}

const READ_AT_ONCE = 250;

/** The first request whose finding fits. That is nearly always the very first, but hundreds can be one person's own. */
export async function firstFitting<R extends { findingId: string }>(
  tx: Tx,
  requests: R[],
  fits: (finding: FindingState) => boolean,
) {
  for (let from = 0, to = 1; from < requests.length; from = to, to += READ_AT_ONCE) {
    const batch = requests.slice(from, to);
    const ids = batch.map(({ findingId }) => findingId);
    const fitting = new Set((await loadFindings(tx, ids)).filter(fits).map(({ id }) => id));
    const first = batch.find(({ findingId }) => fitting.has(findingId));
    if (first) return first;
  }
  return null;
}

/** The first of these requests that one of the project's present deciders may decide. */
async function firstDecidable<R extends { findingId: string }>({ tx, now }: Moment, heistId: string, requests: R[]) {
  const project = await tx.project.findFirstOrThrow({
    where: { heists: { some: { id: heistId } } },
    select: { id: true, workingAlone: true, deciders: true },
  });
  const members = await tx.member.findMany({
    where: { projectId: project.id, roles: { hasSome: project.deciders }, user: { disabledAt: null } },
    select: {
      roles: true,
      user: { select: { id: true, name: true, email: true, admin: true } },
    },
  });
  if (members.length === 0) return null;
  const occasions = members.map(({ user, roles }) => ({
    actor: { token: null, person: user, roles: roles as Role[], deciders: project.deciders as Role[] },
    now,
    project,
  }));
  return firstFitting(tx, requests, (finding) =>
    occasions.some((occasion) => !obstacleTo(answeringMove(finding), finding, occasion)),
  );
}

/**
 * The pending request stays, or else the one about the most severe finding is asked; the oldest among equals.
 * One that no present auditor may decide gives way to one that can be decided.
 */
export async function askNextRequest({ tx, now }: Moment, heistId: string): Promise<void> {
  const waiting = await tx.toleranceRequest.findMany({
    where: { question: { heistId, audience: "auditors", ...UNDECIDED.question } },
    select: { questionId: true, findingId: true, question: { select: { status: true } } },
    orderBy: QUEUE_ORDER,
  });
  const pending = waiting.find(({ question }) => question.status === "pending");
  const line = pending ? [pending, ...waiting.filter((request) => request !== pending)] : waiting;
  const next = (line.length > 1 && (await firstDecidable({ tx, now }, heistId, line))) || line[0];
  if (!next || next === pending) return;
  if (pending) await tx.question.updateMany({ where: { id: pending.questionId }, data: { status: "queued" } });
  await tx.question.updateMany({ where: { id: next.questionId }, data: { status: "pending" } });
}

/** For a change of who may decide: locks these projects' queues first. Call the result once the change is made. */
export async function holdQueues({ tx, now }: Moment, project: Prisma.ProjectWhereInput) {
  const heists = await tx.heist.findMany({
    where: { project, questions: { some: { audience: "auditors", ...UNDECIDED.question } } },
    select: { id: true },
  });
  const ids = heists.map(({ id }) => id).sort();
  for (const id of ids) await lockHeist(tx, id);
  return async () => {
    for (const id of ids) await askNextRequest({ tx, now }, id);
  };
}

export async function withdrawRequest(
  tx: Tx,
  request: WaitingRequest,
  reason: (typeof WITHDRAWALS)[number] | "decided-on-board" | "proposer-departed",
) {
  await tx.question.updateMany({ where: { id: request.questionId }, data: { status: "withdrawn", reason } });
}

export async function writeAnswer(
  { tx, now, actor }: Moment & { actor: { person: Person } },
  questionId: string,
  optionId: string,
  text: string,
) {
  const { id: byId, name: byName } = actor.person;
  await tx.answer.createMany({ data: { questionId, optionId, text, byId, byName, at: now } });
}

/** After a decision, earlier requests no longer bar those who made them. */
export async function closeWithdrawnRequests(tx: Tx, findingId: string) {
  const where = { ...WITHDRAWN_UNDECIDED, request: { findingId } };
  await tx.question.updateMany({ where, data: { reason: "decided-since" } });
}

/** Puts a request, or a first person's motion, in the queue. Gives the question's id. */
export async function queueRequest(
  { tx, now }: Moment,
  finding: FindingState,
  words: Omit<Prisma.ToleranceRequestCreateManyInput, "questionId" | "findingId" | "at">,
) {
  const { id } = await tx.question.create({ data: toleranceQuestion(finding, "queued", now), select: { id: true } });
  await tx.toleranceRequest.createMany({ data: { ...words, questionId: id, findingId: finding.id, at: now } });
  return id;
}

/**
 * Asks the same request under a new id, in the same place, so that an answer to the old card is stale.
 * A motion falls instead, since its first person decided about something else.
 */
export async function askAnew({ tx, now }: Moment, finding: FindingState, request: WaitingRequest) {
  await withdrawRequest(tx, request, "finding-changed");
  if (request.motion) return askNextRequest({ tx, now }, finding.heistId);
  const asked = await tx.toleranceRequest.findUniqueOrThrow({ where: { questionId: request.questionId } });
  const { id: questionId } = await tx.question.create({
    data: { ...toleranceQuestion(finding, "queued", asked.at), status: request.status },
    select: { id: true },
  });
  await tx.toleranceRequest.createMany({ data: { ...asked, questionId, by: asked.by as Signature } });
}
