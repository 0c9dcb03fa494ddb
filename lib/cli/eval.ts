import { LaunchError, say } from "@/bin/system/launch-error.mjs";
import { seatFor } from "@/lib/agents/choose-seat";
import type { Seat } from "@/lib/agents/seat";
import { snapshot } from "@/lib/db/transact";
import { OUTPUT_SCHEMAS } from "@/lib/domain/grilling/outputs";
import { waitsForSeat } from "@/lib/domain/seats/seat";
import { AUDIT_CASES } from "@/lib/eval/cases/audits";
import { ENGLISH_CASES } from "@/lib/eval/cases/english";
import { JAPANESE_CASES } from "@/lib/eval/cases/japanese";
import { playAudit, writeAuditReport } from "@/lib/eval/play-audit";
import { playCase } from "@/lib/eval/play-case";
import { writeReport } from "@/lib/eval/report";
import { scoreCase } from "@/lib/eval/score-case";
import { type Assignment, assignmentOf, defaultAssignment } from "@/lib/operations/seats/assignment";
import { skillInForce } from "@/lib/operations/skills/skill";
import { migrateInstallation, withInstallation } from "./installation";

const GRILLINGS = [...ENGLISH_CASES, ...JAPANESE_CASES];

/** The audit skill is the built-in one, since the planted defects are filed under its checks. */
function loadSettings(slug: string | undefined) {
  return snapshot(async (tx) => {
    const project = slug === undefined ? null : await tx.project.findUnique({ where: { slug }, select: { id: true } });
    if (slug !== undefined && !project) throw new LaunchError(`There is no project "${slug}".`);
    const seats = new Map<string, Assignment>();
    for (const role of [...Object.keys(OUTPUT_SCHEMAS), "verifier"]) {
      seats.set(role, await (project ? assignmentOf(tx, project.id, role) : defaultAssignment(tx)));
    }
    return { seats, skill: (await skillInForce(tx, "", "security-audit")).texts.en };
  });
}
type Settings = Awaited<ReturnType<typeof loadSettings>>;

function announced(role: string, { filler, model }: Assignment): Seat {
  if (waitsForSeat({ seat: filler.kind })) {
    throw new LaunchError(
      `The ${role}'s seat is held by a person or an outside agent, which this cannot call. Set SEKISHO_MODEL, or name another project.`,
    );
  }
  console.log(`${role}: ${filler.name ?? (model ? "a model that is set up wrongly" : "the built-in checklist")}`);
  return seatFor(model);
}

/** Each of these two gives whether every run ended well. */
async function playGrillings(cases: typeof GRILLINGS, settings: Settings): Promise<boolean> {
  const own = [...settings.seats].filter(([role]) => role in OUTPUT_SCHEMAS);
  const seats = new Map(own.map(([role, assignment]) => [role, announced(role, assignment)]));
  const seat: Seat = (request) =>
    seats.get(request.brief.role)?.(request) ?? Promise.reject(new Error(`No seat for the ${request.brief.role}.`));

  const scores = [];
  let failed = false;
  for (const one of cases) {
    say(`Grilling ${one.name}…`);
    const played = await playCase(one, seat);
    failed ||= played.failure !== null;
    scores.push(scoreCase(one, played));
  }
  process.stdout.write(`\n${writeReport(scores)}\n`);
  return !failed;
}

async function playAudits(cases: typeof AUDIT_CASES, { seats, skill }: Settings, alone: boolean): Promise<boolean> {
  const verifier = seats.get("verifier");
  if (!verifier?.model) {
    const unmeasured =
      "The audit was not measured: no model is in the verifier's seat. Set SEKISHO_MODEL, or name a project that has one.";
    if (alone) throw new LaunchError(unmeasured);
    console.log(unmeasured);
    return true;
  }
  const seat = announced("verifier", verifier);
  const scores = [];
  for (const one of cases) {
    say(`Auditing ${one.name}…`);
    scores.push(await playAudit(one, seat, skill));
  }
  process.stdout.write(`\n${writeAuditReport(scores)}`);
  return scores.every(({ failure }) => failure === null);
}

/** Takes the cases through a Grilling or an audit each, and stores nothing. Exits 1 if a run failed or none was made. */
export async function evaluate(options: { project?: string; case?: string }): Promise<number> {
  process.noDeprecation = true;
  const grillings = GRILLINGS.filter(({ name }) => name === (options.case ?? name));
  const audits = AUDIT_CASES.filter(({ name }) => [name, "audit"].includes(options.case ?? name));
  if (grillings.length + audits.length === 0) {
    const names = [...GRILLINGS, ...AUDIT_CASES].map(({ name }) => name).join(", ");
    throw new LaunchError(`There is no case "${options.case}": choose one of ${names}, or audit for all the audits.`);
  }
  const settings = await withInstallation(async () => {
    await migrateInstallation();
    return loadSettings(options.project);
  });
  const grilled = grillings.length === 0 || (await playGrillings(grillings, settings));
  const audited = audits.length === 0 || (await playAudits(audits, settings, grillings.length === 0));
  return grilled && audited ? 0 : 1;
}
