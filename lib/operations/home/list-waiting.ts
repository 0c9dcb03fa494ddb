import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { PAUSED } from "@/lib/db/load-budget";
import { SINCE_LAST_DECISION } from "@/lib/db/load-findings";
import { type Person, type Role, rightsTo } from "@/lib/domain/access";
import { WAITS, type Wait, type WaitingHeist } from "@/lib/domain/people/waiting";
import { BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { DECIDING_ROLES } from "@/lib/domain/tolerance/policy";
import { stepsToAttest } from "../acceptance/steps-to-attest";
import { gatesToCheck } from "../gates/gates-to-check";
import { cappedGates } from "../implementer/load-returns";
import { accountQuery } from "../operation";
import { heldInPersonBy } from "../seats/standing";

type Counts = { heistId: string; _count: number }[];

async function countWaits(tx: Tx, person: Person, now: Date): Promise<Record<Wait, Counts>> {
  const { id } = person;
  const holding = (roles: readonly Role[]) => ({ members: { some: { userId: id, roles: { hasSome: [...roles] } } } });
  const asDon = { donId: id, status: "active", project: holding(["owner"]) };
  const byMe = { by: { path: ["personId"], equals: id } };
  const alone = { project: { workingAlone: true } };
  const notMine = { gateRecords: { none: { ...byMe, kind: "submitted" } } };
  const notMyFix = { claims: { none: byMe }, returnFeature: notMine, formerReturns: { every: { feature: notMine } } };
  const notMyRequest = { requests: { none: { ...byMe, ...SINCE_LAST_DECISION, motion: null } } };
  const deciding = { OR: DECIDING_ROLES.map((role) => ({ deciders: { has: role }, ...holding([role]) })) };

  const questions = (where: Prisma.QuestionWhereInput) =>
    tx.question.groupBy({ by: ["heistId"], _count: true, where: { ...where, status: "pending" } });
  const seats = (where: Prisma.AgentRunWhereInput) => tx.agentRun.groupBy({ by: ["heistId"], _count: true, where });
  const findings = (where: Prisma.FindingWhereInput) => tx.finding.groupBy({ by: ["heistId"], _count: true, where });
  const heists = async (where: Prisma.HeistWhereInput) =>
    (await tx.heist.findMany({ where, select: { id: true } })).map((heist) => ({ heistId: heist.id, _count: 1 }));

  return {
    question: await questions({ audience: "don", heist: asDon }),
    stalled: await heists({ ...asDon, OR: [{ stalledRunId: { not: null } }, { runs: { some: PAUSED } }] }),
    advice: await questions({
      advice: { some: { colleagueId: id, givenAt: null } },
      heist: { donId: { not: id }, project: holding(rightsTo("member").roles) },
    }),
    seat: await seats({ ...heldInPersonBy(id), heist: { project: holding(rightsTo("hold").roles) } }),
    tolerance: await questions({
      audience: "auditors",
      heist: { project: deciding },
      request: { motion: null },
      OR: [{ heist: alone }, { request: { finding: { ...notMyFix, ...notMyRequest } } }],
    }),
    second: await questions({
      audience: "auditors",
      heist: { project: deciding },
      request: { motion: { not: null } },
      OR: [
        { heist: alone },
        { request: { NOT: byMe, finding: notMyFix, OR: [{ motion: { not: "tolerate" } }, { finding: notMyRequest }] } },
      ],
    }),
    returns: await cappedGates(tx, person, now),
    attest: await stepsToAttest(tx, person, now),
    close: await heists({ ...asDon, phase: "sweep", acceptances: { none: { verdict: null } } }),
    gate: await gatesToCheck(tx, person, now),
    check: await findings({ status: "fix-claimed", project: holding(rightsTo("check").roles), OR: [alone, notMyFix] }),
    assigned: await findings({
      status: "open",
      assigneeId: id,
      project: holding(rightsTo("file").roles),
      OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }],
    }),
    // An owner may claim a fix too, but is not the one expected to.
    fix: await findings({
      status: "open",
      assigneeId: null,
      heist: { slug: { not: BASELINE_HEIST } },
      project: holding(["engineer"]),
      OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }],
    }),
  };
}

/** One entry for each heist in which this person can do something now. */
export const listWaiting = accountQuery({
  allow: "person",
  input: z.object({}),
  async run({ tx, now, person }): Promise<{ waiting: WaitingHeist[] }> {
    const counts = await countWaits(tx, person, now);
    const all = WAITS.flatMap((kind) => counts[kind].map(({ heistId, _count }) => ({ heistId, kind, count: _count })));
    const byHeist = Map.groupBy(all, ({ heistId }) => heistId);
    const heists = await tx.heist.findMany({
      where: { id: { in: [...byHeist.keys()] } },
      select: { id: true, slug: true, title: true, project: { select: { slug: true, name: true } } },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    const waiting = heists.map(({ id, ...heist }) => ({
      ...heist,
      waits: (byHeist.get(id) ?? []).map(({ kind, count }) => ({ kind, count })),
    }));
    const urgency = ({ waits }: WaitingHeist) => Math.min(...waits.map(({ kind }) => WAITS.indexOf(kind)));
    return { waiting: waiting.sort((a, b) => urgency(a) - urgency(b)) };
  },
});
