import type { Tx } from "@/lib/db/client";
import type { NoticeKind } from "@/lib/domain/notifications/notice";
import type { Signature } from "@/lib/domain/signature";
import { returnedFindings } from "./selections";

export interface News {
  projectId: string;
  heistId: string;
  kind: NoticeKind;
  subjectIds: string[];
}

async function holders(tx: Tx, projectId: string, roles: string[]) {
  const members = await tx.member.findMany({ where: { projectId, roles: { hasSome: roles } } });
  return members.map(({ userId }) => userId);
}

async function deciders(tx: Tx, projectId: string) {
  const project = await tx.project.findUniqueOrThrow({ where: { id: projectId }, select: { deciders: true } });
  return holders(tx, projectId, project.deciders);
}

async function writersOf(tx: Tx, featureIds: string[]) {
  const where = { featureId: { in: featureIds }, kind: "submitted" };
  const records = await tx.gateRecord.findMany({ where, select: { featureId: true, by: true } });
  return records.flatMap(({ featureId, by }) => {
    const { personId } = by as Signature;
    return personId ? [{ featureId, personId }] : [];
  });
}

/** Assignees and those who submitted the work. For a finding with neither, every engineer. */
async function menders(tx: Tx, news: News, now: Date) {
  const where = await returnedFindings(tx, news, now);
  const groups = await tx.finding.groupBy({ by: ["returnFeatureId", "assigneeId"], where });
  const writers = await writersOf(tx, [...new Set(groups.map(({ returnFeatureId }) => returnFeatureId))]);
  const nobodys = groups.some(
    ({ returnFeatureId, assigneeId }) => !assigneeId && !writers.some(({ featureId }) => featureId === returnFeatureId),
  );
  return [
    ...groups.map(({ assigneeId }) => assigneeId),
    ...writers.map(({ personId }) => personId),
    ...(nobodys ? await holders(tx, news.projectId, ["engineer"]) : []),
  ];
}

async function concerned(tx: Tx, news: News, now: Date): Promise<(string | null)[]> {
  const { projectId, heistId, kind, subjectIds } = news;
  const { donId } = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { donId: true } });
  switch (kind) {
    case "question": {
      const asked = await tx.advice.findMany({ where: { questionId: { in: subjectIds }, givenAt: null } });
      return [donId, ...asked.map(({ colleagueId }) => colleagueId)];
    }
    case "return":
      return [donId, ...(await menders(tx, news, now))];
    case "tolerance-request":
      return deciders(tx, projectId);
    case "tolerance-expiry":
      return [donId, ...(await deciders(tx, projectId))];
    case "verdict": {
      const runs = await tx.acceptanceRun.findMany({
        where: { id: { in: subjectIds } },
        select: { askedBy: true, featureId: true },
      });
      const featureIds = runs.flatMap(({ featureId }) => featureId ?? []);
      const people = [...runs.map(({ askedBy }) => askedBy as Signature), ...(await writersOf(tx, featureIds))];
      return [donId, ...people.map(({ personId }) => personId)];
    }
  }
}

/** Present members whose accounts work, and who have not turned this kind off. */
export const mailable = (projectId: string, kind: string) => ({
  disabledAt: null,
  memberships: { some: { projectId } },
  NOT: { mutedKinds: { has: kind } },
});

/** The ids of the people who are mailed about it. */
export async function audienceOf(tx: Tx, news: News, now: Date): Promise<string[]> {
  const ids = new Set((await concerned(tx, news, now)).filter((id) => id !== null));
  const where = { id: { in: [...ids] }, ...mailable(news.projectId, news.kind) };
  return (await tx.user.findMany({ where, select: { id: true } })).map(({ id }) => id);
}
