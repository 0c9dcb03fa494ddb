import type { Tx } from "@/lib/db/client";
import type { Notification, Prisma } from "@/lib/db/generated/client";
import { loadFindings } from "@/lib/db/load-findings";
import type { PersonActor } from "@/lib/domain/access";
import { findingKey } from "@/lib/domain/findings/finding";
import { answeringMove, obstacleTo } from "@/lib/domain/findings/moves";
import type { Language } from "@/lib/domain/language";
import {
  type Facts,
  MOST_NAMED,
  type NamedFinding,
  type Notice,
  type NoticeKind,
} from "@/lib/domain/notifications/notice";
import { contentOf, type QuestionState } from "@/lib/domain/questions/question-state";
import { BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { SEVERITIES } from "@/lib/domain/severity";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { grantsInForce, requestedFindings, returnedFindings, stoppedRuns } from "./selections";

const FINDINGS_AT_ONCE = 1000;

export interface Sending {
  tx: Tx;
  now: Date;
  row: Notification;
  project: { slug: string; name: string; workingAlone: boolean };
  language: Language;
  /** Null for a webhook. */
  reader: PersonActor | null;
}

/** `at` is the path of the project, and `heist` the heist's slug. */
type Loader = (sending: Sending, place: { at: string; heist: string }) => Promise<Facts | null>;

/** How many there are, and the most severe of them. Null for none. */
async function summarize(tx: Tx, where: Prisma.FindingWhereInput) {
  const groups = await tx.finding.groupBy({ by: ["severity"], where, _count: true });
  const findings: NamedFinding[] = [];
  for (const severity of SEVERITIES.filter((one) => groups.some((group) => group.severity === one))) {
    if (findings.length === MOST_NAMED) break;
    const rows = await tx.finding.findMany({
      where: { ...where, severity },
      select: { number: true, title: true, returnGate: true, returnFeature: { select: { slug: true } } },
      orderBy: { number: "asc" },
      take: MOST_NAMED - findings.length,
    });
    for (const { number, title, returnGate: gate, returnFeature } of rows) {
      const returnTo = { feature: returnFeature.slug, gate };
      findings.push({ key: findingKey(number), title: maskSecrets(title), severity, returnTo });
    }
  }
  const count = groups.reduce((sum, group) => sum + group._count, 0);
  return findings[0] ? { count, findings, first: findings[0].key } : null;
}

const stopped: Loader = async ({ tx, row, reader }, { at, heist }) => {
  if (!(await stoppedRuns(tx, row.heistId)).some((id) => row.subjectIds.includes(id))) return null;
  const { don } = await tx.heist.findUniqueOrThrow({
    where: { id: row.heistId },
    select: { don: { select: { id: true, name: true } } },
  });
  if (reader && reader.person.id !== don.id) return null;
  return { kind: "question", path: `${at}/h/${heist}`, question: null, don: don.name };
};

/** Only a pending question is ever read here, so a queued one's words cannot leave. */
const question: Loader = async ({ tx, row, reader, language }, { at, heist }) => {
  const id = reader?.person.id;
  const theirs = { OR: [{ heist: { donId: id } }, { advice: { some: { colleagueId: id, givenAt: null } } }] };
  const pending = await tx.question.findFirst({
    where: { id: { in: row.subjectIds }, audience: "don", status: "pending", ...(reader && theirs) },
    include: { heist: { select: { don: { select: { id: true, name: true } } } } },
  });
  if (!pending) return null;
  const { don } = pending.heist;
  const { prompt } = contentOf(pending as Pick<QuestionState, "kind" | "content" | "subject">, wordingIn(language));
  const advice = reader && don.id !== id ? { advice: true as const } : {};
  const asked = { id: pending.id, prompt: maskSecrets(prompt) };
  return { kind: "question", path: `${at}/h/${heist}`, question: asked, don: don.name, ...advice };
};

const returned: Loader = async ({ tx, now, row }, { at, heist }) => {
  const summary = await summarize(tx, await returnedFindings(tx, row, now));
  if (!summary) return null;
  const { first, ...facts } = summary;
  const board = heist === BASELINE_HEIST ? `${at}/board` : `${at}/h/${heist}/board`;
  return { kind: "return", path: `${board}?finding=${first}`, ...facts };
};

/** The ids of the findings whose request this person may not decide, as when it is their own. */
async function barredTo(actor: PersonActor, { tx, now, project }: Sending, where: Prisma.FindingWhereInput) {
  const ids = (await tx.finding.findMany({ where, select: { id: true } })).map(({ id }) => id);
  const barred: string[] = [];
  for (let start = 0; start < ids.length; start += FINDINGS_AT_ONCE) {
    for (const finding of await loadFindings(tx, ids.slice(start, start + FINDINGS_AT_ONCE))) {
      if (obstacleTo(answeringMove(finding), finding, { actor, now, project })) barred.push(finding.id);
    }
  }
  return barred.length === ids.length ? "all" : barred;
}

/** A request's own words are for the card alone. */
const requested: Loader = async (sending, { at }) => {
  const { tx, row, reader } = sending;
  const where = await requestedFindings(tx, row);
  const barred = reader ? await barredTo(reader, sending, where) : [];
  const summary = barred !== "all" && (await summarize(tx, { ...where, id: { notIn: barred } }));
  if (!summary) return null;
  const { first, ...facts } = summary;
  return { kind: "tolerance-request", path: `${at}/board?finding=${first}`, ...facts };
};

const expiring: Loader = async ({ tx, now, row }, { at }) => {
  const grants = { id: { in: row.subjectIds }, ...grantsInForce(now) };
  const soonest = await tx.toleranceDecision.findFirst({ where: grants, orderBy: { expiresAt: "asc" } });
  const summary = await summarize(tx, { projectId: row.projectId, decisions: { some: grants } });
  if (!summary || !soonest?.expiresOn) return null;
  const { first, ...facts } = summary;
  const path = facts.count === 1 ? `${at}/board?finding=${first}` : `${at}/register?status=expiring`;
  return { kind: "tolerance-expiry", path, ...facts, expiresOn: soonest.expiresOn };
};

const verdict: Loader = async ({ tx, row }, { at, heist }) => {
  const found = await tx.acceptanceRun.findFirst({
    where: { id: { in: row.subjectIds } },
    select: { id: true, number: true, verdict: true, feature: { select: { slug: true } } },
  });
  if (!found?.verdict) return null;
  const run = { id: found.id, number: found.number, feature: found.feature?.slug ?? null };
  return { kind: "verdict", path: `${at}/h/${heist}/acceptance/${run.number}`, run, verdict: found.verdict };
};

const LOADERS: Record<NoticeKind, Loader> = {
  question: async (sending, place) => (await question(sending, place)) ?? stopped(sending, place),
  return: returned,
  "tolerance-request": requested,
  "tolerance-expiry": expiring,
  verdict,
};

/** What is true now, for this reader. Null if it has been dealt with since it was queued. */
export async function loadNotice(sending: Sending): Promise<Notice | null> {
  const { tx, row, project } = sending;
  const heist = await tx.heist.findUniqueOrThrow({ where: { id: row.heistId }, select: { slug: true, title: true } });
  const facts = await LOADERS[row.kind as NoticeKind](sending, { at: `/p/${project.slug}`, heist: heist.slug });
  const place = {
    project: { slug: project.slug, name: project.name },
    heist: heist.slug === BASELINE_HEIST ? null : { ...heist, title: maskSecrets(heist.title) },
  };
  return facts && { ...place, ...facts };
}
