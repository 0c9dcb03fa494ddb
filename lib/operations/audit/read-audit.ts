import { z } from "zod";
import { loadFeatureGates } from "@/lib/db/load-gates";
import type { AuditView } from "@/lib/domain/audit/audit-view";
import { AUDIT_GATE, blindSpotsOf } from "@/lib/domain/audit/result";
import { parseSkill, skillText } from "@/lib/domain/audit/skill";
import { STANDING } from "@/lib/domain/findings/finding";
import { gateObstacle } from "@/lib/domain/gates/moves";
import type { Refusal } from "@/lib/domain/refusal";
import { sha256 } from "@/lib/domain/sha256";
import { findingLines } from "../findings/finding-lines";
import { featureAt } from "../gates/feature-at";
import { query, type Reading } from "../operation";
import { paging } from "../paging";
import { attachedTo } from "../repositories/list-repositories";
import { ReadingLanguage } from "../skills/skill";
import { AuditAddress, FeatureAddress, findAudit, isOutdated, requiredChecks, stored, summaryOf } from "./stored-audit";

const MOST_KNOWN = 200;

/** What stands at a feature's gates up to this one, tolerated or not. A checker need not file it again. */
export async function knownAt(
  reading: Pick<Reading, "tx" | "now">,
  featureId: string,
  gate: number,
  except: string[] = [],
) {
  const known = await reading.tx.finding.findMany({
    where: {
      id: { notIn: except },
      returnFeatureId: featureId,
      returnGate: { lte: gate },
      status: { in: [...STANDING] },
    },
    select: { id: true },
    orderBy: { number: "asc" },
    take: MOST_KNOWN,
  });
  return findingLines(
    reading,
    known.map(({ id }) => id),
  );
}

/** All that a checker needs, and the result once there is one. `obstacle` is why the caller could not give it. */
export const readAudit = query({
  within: "project",
  allow: "read",
  input: AuditAddress.extend({ language: ReadingLanguage }),
  async run(context, input): Promise<AuditView & { title: string; heist: string; obstacle: Refusal | null }> {
    const { tx, now, project } = context;
    const audit = await findAudit(tx, project.id, input);
    const { featureId, skill, scope, snapshot, earlierIds, findingIds } = audit;
    const feature = await loadFeatureGates(tx, featureId, now);
    return {
      ...summaryOf(audit),
      title: feature.title,
      heist: (await tx.heist.findUniqueOrThrow({ where: { id: feature.keeperId }, select: { slug: true } })).slug,
      obstacle: gateObstacle("judge", feature, AUDIT_GATE, context, "audit"),
      outdated: !audit.closedAt && (await isOutdated(tx, audit, feature)),
      skill: { ...parseSkill(skillText(skill, input.language ?? project.language)), sha256: sha256(skill.en) },
      required: requiredChecks(audit),
      snapshot,
      declares: scope.declares,
      files: scope.files,
      limits: scope.limits,
      blindSpots: blindSpotsOf(scope),
      earlier: await findingLines(context, earlierIds),
      known: await knownAt(context, featureId, AUDIT_GATE, [...earlierIds, ...findingIds]),
      output: audit.output,
      gaps: audit.gaps ?? [],
      filed: await findingLines(context, findingIds),
    };
  },
});

const PAGES = paging("audits", z.int32());

/** A feature's audits, the newest first, and where its code lies. `open` is the one that can still take a result. */
export const listAudits = query({
  within: "project",
  allow: "read",
  input: FeatureAddress.extend(PAGES.fields),
  async run(context, input) {
    const { tx, now, project } = context;
    const featureId = await featureAt(context, input.feature);
    const feature = await loadFeatureGates(tx, featureId, now);
    const load = async (take?: number, lt?: number) =>
      (await tx.audit.findMany({ where: { featureId, number: { lt } }, orderBy: { number: "desc" }, take })).map(
        stored,
      );
    const page = await PAGES.read(
      input.limit,
      (take) => load(take, input.cursor ?? undefined),
      ({ number }) => number,
    );
    const [newest] = input.cursor === null ? page.rows : await load(1);
    const set = await tx.feature.findUniqueOrThrow({ where: { id: featureId }, include: { branches: true } });
    return {
      title: feature.title,
      audits: page.rows.map(summaryOf),
      nextCursor: page.nextCursor,
      open: newest && !newest.closedAt && !(await isOutdated(tx, newest, feature)) ? newest.number : null,
      obstacle: gateObstacle("judge", feature, AUDIT_GATE, context, "audit"),
      branches: (await attachedTo(tx, project.id)).map(({ id, name, branch }) => {
        const own = set.branches.find(({ repositoryId }) => repositoryId === id);
        return { repository: name, branch: own?.branch ?? set.branch ?? branch, base: own?.base ?? null };
      }),
    };
  },
});
