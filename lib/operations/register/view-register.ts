import { loadFeatureChoices } from "@/lib/db/load-feature-names";
import { loadFindings } from "@/lib/db/load-findings";
import { may } from "@/lib/domain/access";
import { isTolerated } from "@/lib/domain/findings/finding";
import { isSelfChecked, obstacleTo } from "@/lib/domain/findings/moves";
import { Slug } from "@/lib/domain/input";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { dayIn, expiryRange } from "@/lib/domain/tolerance/expiry";
import type { RegisterEntry, RegisterRow } from "@/lib/domain/tolerance/register";
import { query, type Reading } from "../operation";
import { heldQueues } from "../tolerance/held-queue";
import { pageOfRegister, RegisterAddress } from "./read-register";

const NO_MOVES = { renew: null, revoke: false, awaitsSecond: false };

/** Only a finding's newest tolerance can be acted on. One that has expired is renewed by deciding again. */
async function withMoves(reading: Reading, entries: RegisterEntry[]): Promise<RegisterRow[]> {
  const { tx, now, project } = reading;
  const ids = entries.map(({ finding }) => finding.id);
  const findings = await loadFindings(tx, ids);
  return entries.map((entry) => {
    const finding = findings.find(({ id }) => id === entry.finding.id);
    const newest = finding?.toleratedUntil?.getTime() === entry.expiresAt.getTime() && !entry.ended;
    if (!finding || !newest) return { ...entry, ...NO_MOVES };
    const move = isTolerated(finding, now) ? "renew" : "tolerate";
    const motion = finding.request?.motion;
    const renew = {
      severity: finding.severity,
      expiry: expiryRange(project.timeZone, now, finding.longestDays),
      needsSecond: finding.needsTwo && !project.workingAlone,
      selfChecked: isSelfChecked(move, finding, reading),
    };
    return {
      ...entry,
      renew: finding.request || obstacleTo(move, finding, reading) ? null : renew,
      revoke: !obstacleTo("revoke", finding, reading),
      awaitsSecond: motion?.kind === "tolerate",
    };
  });
}

/** All that the register's page shows, from one moment. */
export const viewRegister = query({
  within: "project",
  allow: "read",
  input: RegisterAddress.extend({ project: Slug }),
  async run(reading, address) {
    const { tx, now, actor, project } = reading;
    const today = dayIn(project.timeZone, now);
    // The page says so beside the form, where it can be put right.
    const reversed = address.from !== null && address.from > (address.asOf ?? today);
    const { tolerances, ...page } = await pageOfRegister(reading, reversed ? { ...address, from: null } : address);
    const rows =
      page.asOf === today
        ? await withMoves(reading, tolerances)
        : tolerances.map((entry) => ({ ...entry, ...NO_MOVES }));
    // From the records, so that someone who has left can still be chosen. It hops from one person to the next.
    const people = await tx.$queryRaw<{ id: string; name: string }[]>`
      WITH RECURSIVE deciders AS (
        SELECT '' AS "id", '' AS "name"
        UNION ALL SELECT next.* FROM deciders, LATERAL (
          SELECT "decidedById", "decidedByName" FROM "ToleranceDecision"
          WHERE "projectId" = ${project.id} AND "kind" IN ('proposed', 'granted') AND "decidedById" > deciders."id"
          ORDER BY "decidedById", "position" DESC LIMIT 1) next)
      SELECT * FROM deciders WHERE "id" <> ''`;
    const baseline = (await tx.feature.count({ where: { projectId: project.id, slug: BASELINE } })) > 0;
    const decider =
      may(actor, "tolerate") && actor.person ? { name: actor.person.name, email: actor.person.email } : null;
    return {
      ...page,
      rows,
      today,
      reversed,
      timeZone: project.timeZone,
      people: people.sort((one, other) => one.name.localeCompare(other.name)),
      features: { ...(await loadFeatureChoices(tx, project.id)), baseline },
      decider,
      held: decider ? await heldQueues(reading) : [],
    };
  },
});
