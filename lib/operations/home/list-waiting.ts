import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { PAUSED } from "@/lib/db/load-budget";
import { filedAfterFixOf, SINCE_LAST_DECISION } from "@/lib/db/load-findings";
import { type Person, type Role, rightsTo } from "@/lib/domain/access";
import { optional } from "@/lib/domain/findings/finding-input";
import { TURNS, WAITS, type Wait, type WaitingHeist } from "@/lib/domain/people/waiting";
import { BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { DECIDING_ROLES } from "@/lib/domain/tolerance/policy";
import { stepsToAttest } from "../acceptance/steps-to-attest";
import { gatesToCheck } from "../gates/gates-to-check";
import { cappedGates } from "../implementer/load-returns";
import { accountQuery } from "../operation";
import { heldInPersonBy } from "../seats/standing";

type Counts = { heistId: string; _count: number }[];

/** `only` names the heists that matter, and spares the work for the others. */
function waitCounters(tx: Tx, person: Person, now: Date, only?: string[]): Record<Wait, () => Promise<Counts>> {
  const { id } = person;
  const holding = (roles: readonly Role[]) => ({ members: { some: { userId: id, roles: { hasSome: [...roles] } } } });
  const asDon = { donId: id, status: "active", project: holding(["owner"]) };
  const byMe = { by: { path: ["personId"], equals: id } };
  const alone = { project: { workingAlone: true } };
  const notMine = { gateRecords: { none: { ...byMe, kind: "submitted" } } };
  const neverMine = { claims: { none: byMe }, returnFeature: notMine, formerReturns: { every: { feature: notMine } } };
  const notMyRequest = { requests: { none: { ...byMe, ...SINCE_LAST_DECISION, motion: null } } };
  const deciding = { OR: DECIDING_ROLES.map((role) => ({ deciders: { has: role }, ...holding([role]) })) };

  const heistId = only && { in: only };
  const questions = (where: Prisma.QuestionWhereInput) =>
    tx.question.groupBy({ by: ["heistId"], _count: true, where: { ...where, heistId, status: "pending" } });
  const seats = (where: Prisma.AgentRunWhereInput) => tx.agentRun.groupBy({ by: ["heistId"], _count: true, where });
  const findings = (where: Prisma.FindingWhereInput) =>
    tx.finding.groupBy({ by: ["heistId"], _count: true, where: { ...where, heistId } });
  const heists = async (where: Prisma.HeistWhereInput) =>
    (await tx.heist.findMany({ where: { ...where, id: heistId }, select: { id: true } })).map((heist) => ({
      heistId: heist.id,
      _count: 1,
    }));

  /** Whoever claimed a fix is also barred from what was found after it. That is looked up only if something waits. */
  async function toDecide(count: (notMyFix: Prisma.FindingWhereInput) => Promise<Counts>) {
    const counts = await count(neverMine);
    if (counts.length === 0) return counts;
    const barred = await filedAfterFixOf(
      tx,
      id,
      counts.map((row) => row.heistId),
    );
    return barred.length === 0 ? counts : count({ ...neverMine, id: { notIn: barred } });
  }

  return {
    question: () => questions({ audience: "don", heist: asDon }),
    stalled: () => heists({ ...asDon, OR: [{ stalledRunId: { not: null } }, { runs: { some: PAUSED } }] }),
    advice: () =>
      questions({
        advice: { some: { colleagueId: id, givenAt: null } },
        heist: { donId: { not: id }, project: holding(rightsTo("member").roles) },
      }),
    seat: () => seats({ ...heldInPersonBy(id), heist: { project: holding(rightsTo("hold").roles) } }),
    tolerance: () =>
      toDecide((notMyFix) =>
        questions({
          audience: "auditors",
          heist: { project: deciding },
          request: { motion: null },
          OR: [{ heist: alone }, { request: { finding: { ...notMyFix, ...notMyRequest } } }],
        }),
      ),
    second: () =>
      toDecide((notMyFix) =>
        questions({
          audience: "auditors",
          heist: { project: deciding },
          request: { motion: { not: null } },
          OR: [
            { heist: alone },
            {
              request: {
                NOT: byMe,
                finding: notMyFix,
                OR: [{ motion: { not: "tolerate" } }, { finding: notMyRequest }],
              },
            },
          ],
        }),
      ),
    returns: () => cappedGates(tx, person, now),
    attest: () => stepsToAttest(tx, person, now),
    close: () => heists({ ...asDon, phase: "sweep", acceptances: { none: { verdict: null } } }),
    gate: () => gatesToCheck(tx, person, now, only),
    check: () =>
      toDecide((notMyFix) =>
        findings({ status: "fix-claimed", project: holding(rightsTo("check").roles), OR: [alone, notMyFix] }),
      ),
    assigned: () =>
      findings({
        status: "open",
        assigneeId: id,
        project: holding(rightsTo("file").roles),
        OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }],
      }),
    // An owner may claim a fix too, but is not the one expected to.
    fix: () =>
      findings({
        status: "open",
        assigneeId: null,
        heist: { slug: { not: BASELINE_HEIST } },
        project: holding(["engineer"]),
        OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }],
      }),
  };
}

async function countWaits(tx: Tx, person: Person, now: Date, kinds: readonly Wait[], only?: string[]) {
  const counters = waitCounters(tx, person, now, only);
  const all: { heistId: string; kind: Wait; count: number }[] = [];
  for (const kind of kinds) {
    for (const { heistId, _count } of await counters[kind]()) all.push({ heistId, kind, count: _count });
  }
  return all;
}

/** How many things stand still until this person acts. Every open tab asks, so it leaves out the costly counts. */
export const countTurns = accountQuery({
  allow: "person",
  input: z.object({}),
  run: async ({ tx, now, person }) => ({
    count: (await countWaits(tx, person, now, TURNS)).reduce((sum, { count }) => sum + count, 0),
  }),
});

async function oldestOf(tx: Tx, ids: string[], take: number | null) {
  if (ids.length === 0) return [];
  return tx.heist.findMany({
    where: { id: { in: ids } },
    select: { id: true, slug: true, title: true, project: { select: { slug: true, name: true } } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    take: take ?? undefined,
  });
}

/** The waits that pile up in a large project, and are slow to count in all of it. */
const BACKLOGS: Wait[] = ["assigned", "gate", "check", "fix"];

/** This person's heists, from the oldest up to that many active ones. None, if they have no more than that. */
async function oldestUpTo(tx: Tx, person: Person, active: number): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    WITH own AS MATERIALIZED (
      SELECT "id", h."createdAt", "status" FROM "Heist" h JOIN "Member" USING ("projectId") WHERE "userId" = ${person.id})
    SELECT "id" FROM own WHERE ("createdAt", "id") < (
      SELECT "createdAt", "id" FROM own WHERE "status" = 'active' ORDER BY 1, 2 OFFSET ${active} LIMIT 1)`;
  return rows.map(({ id }) => id);
}

/** One entry for each heist in which this person can do something now: the most pressing first, then the oldest. */
export const listWaiting = accountQuery({
  allow: "person",
  input: z.object({
    limit: optional(z.coerce.number<string | number>().int().min(1).max(500)).describe(
      "The most to give. Without it, all.",
    ),
  }),
  async run({ tx, now, person }, { limit }): Promise<{ waiting: WaitingHeist[]; more: boolean }> {
    const most = limit ?? Number.POSITIVE_INFINITY;
    const found = new Map<string, WaitingHeist>();
    const freshIn = (counts: { heistId: string }[]) =>
      counts.map(({ heistId }) => heistId).filter((id) => !found.has(id));
    const oldest = limit ? await oldestUpTo(tx, person, 2 * limit) : [];

    /** Counts in as few heists as will do: a full list takes no more, and the oldest may be enough to fill it. */
    async function countFor(kind: Wait, room: number) {
      const count = (only?: string[]) => countWaits(tx, person, now, [kind], only);
      if (room === 0) return count([...found.keys()]);
      const early = BACKLOGS.includes(kind) && oldest.length > 0 ? await count([...found.keys(), ...oldest]) : [];
      return freshIn(early).length >= room ? early : count();
    }

    for (const kind of WAITS) {
      // One more than is given, to tell whether there are more.
      const room = most + 1 - found.size;
      const counts = await countFor(kind, room);
      for (const { id, ...heist } of await oldestOf(tx, room > 0 ? freshIn(counts) : [], limit && room)) {
        found.set(id, { ...heist, waits: [] });
      }
      for (const { heistId, count } of counts) found.get(heistId)?.waits.push({ kind, count });
    }
    return { waiting: [...found.values()].slice(0, most), more: found.size > most };
  },
});
