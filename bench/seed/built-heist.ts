import { loadHeist } from "@/lib/db/load-heist";
import { transact, WHOLE_PROJECT_TIMEOUT, type Writing } from "@/lib/db/transact";
import { close } from "@/lib/domain/acceptance/closing";
import { unwrap } from "@/lib/domain/refusal";
import { askDon } from "@/lib/operations/gates/ask-don";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { saveCommand } from "@/lib/operations/heists/save-command";
import { addFeatures, passGates } from "./features";
import { assign, claimFixes, comment, fileFindings, judge, type SeededFinding } from "./findings";
import type { Scribe } from "./scribe";
import type { Team } from "./team";
import { tolerate } from "./tolerances";
import { featureName, pick } from "./words";

/** A hundredth of the usual project. */
export const SHARE = { features: 3, findings: 100, tolerances: 10, entries: 1000 };

type Plan = { slug: string; firstFeature: number; shares: number; closed: boolean };

/** In a heist under way, every third feature is clean and waits at a gate. The others are held by findings. */
function fatesOf(findings: SeededFinding[], { shares, closed }: Plan) {
  const isClean = ({ feature }: SeededFinding) => closed || feature.seed % 3 === 0;
  // Tolerating or refuting a critical finding takes two people.
  const isMinor = ({ facts }: SeededFinding) => facts.severity !== "critical";
  const tolerable = findings.filter((finding) => isMinor(finding) && (closed || !isClean(finding)));
  const tolerated = new Set(tolerable.slice(0, SHARE.tolerances * shares));
  const fates = Map.groupBy(findings, (finding) => {
    const tenth = finding.facts.number % 10;
    if (tolerated.has(finding)) return "tolerated";
    if (tenth === 0 && isMinor(finding)) return "refuted";
    if (isClean(finding)) return "resolved";
    return tenth === 1 ? "claimed" : "open";
  });
  return (fate: typeof fates extends Map<infer Fate, unknown> ? Fate : never) => fates.get(fate) ?? [];
}

async function writeHistory(writing: Writing, team: Team, heistId: string, plan: Plan) {
  const { firstFeature, shares, closed } = plan;
  const { projectId, owner } = team;
  let entries = 0;
  const record: Scribe["record"] = (by, event) => {
    entries += 1;
    writing.append({ ...event, projectId, heistId, by });
  };
  const scribe = { ...team, ...writing, heistId, record };
  const seeds = Array.from({ length: SHARE.features * shares }, (_, index) => firstFeature + index);
  const features = await addFeatures(scribe, seeds);
  const findings = await fileFindings(scribe, features, SHARE.findings * shares);
  const fated = fatesOf(findings, plan);
  await assign(
    scribe,
    findings.filter(({ facts }) => facts.number % 4 === 0),
  );
  await claimFixes(scribe, [...fated("resolved"), ...fated("claimed")]);
  await judge(scribe, fated("resolved"), "resolved");
  await judge(scribe, fated("refuted"), "refuted");
  await tolerate(scribe, fated("tolerated"), closed ? [330, 365] : [14, 30, 90, 90, 180, 365]);
  await passGates(scribe, features, (seed) => (closed ? 18 : pick([1, 4, 6, 7, 10, 12, 14, 16], seed)));
  await comment(scribe, findings, SHARE.entries * shares - entries);
  const author = { projectId, by: owner.by };
  if (closed) await saveCommand(writing, author, await loadHeist(writing.tx, heistId), (change) => close(change, null));
  else await askDon(writing, author, heistId);
}

/** An adopted heist with its features, findings, tolerances and ledger entries, in whole shares. */
export async function seedBuiltHeist(team: Team, plan: Plan): Promise<void> {
  const objective = `Rework the ${featureName(plan.firstFeature)}`;
  const { id } = unwrap(
    await createHeist(team.owner, { project: team.project, slug: plan.slug, objective, adopt: true }),
  );
  await transact((writing) => writeHistory(writing, team, id, plan), {}, WHOLE_PROJECT_TIMEOUT);
}
