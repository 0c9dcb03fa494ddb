import { LaunchError, say } from "@/bin/system/launch-error.mjs";
import { seatFor } from "@/lib/agents/choose-seat";
import type { Seat } from "@/lib/agents/seat";
import { snapshot } from "@/lib/db/transact";
import { OUTPUT_SCHEMAS } from "@/lib/domain/grilling/outputs";
import { ENGLISH_CASES } from "@/lib/eval/cases/english";
import { JAPANESE_CASES } from "@/lib/eval/cases/japanese";
import { playCase } from "@/lib/eval/play-case";
import { writeReport } from "@/lib/eval/report";
import { scoreCase } from "@/lib/eval/score-case";
import { assignmentOf, defaultAssignment } from "@/lib/operations/seats/assignment";
import { migrateInstallation, withInstallation } from "./installation";

const CASES = [...ENGLISH_CASES, ...JAPANESE_CASES];

function configuredSeats(slug: string | undefined) {
  return snapshot(async (tx) => {
    const project = slug === undefined ? null : await tx.project.findUnique({ where: { slug }, select: { id: true } });
    if (slug !== undefined && !project) throw new LaunchError(`There is no project "${slug}".`);
    const seats = new Map<string, Seat>();
    for (const role of Object.keys(OUTPUT_SCHEMAS)) {
      const { filler, model } = await (project ? assignmentOf(tx, project.id, role) : defaultAssignment(tx));
      if (filler.kind === "person" || filler.kind === "agent") {
        throw new LaunchError(
          `The ${role}'s seat is held by a person or an outside agent, which this cannot call. Set SEKISHO_MODEL, or name another project.`,
        );
      }
      console.log(`${role}: ${filler.name ?? (model ? "a model that is set up wrongly" : "the built-in checklist")}`);
      seats.set(role, seatFor(model));
    }
    return seats;
  });
}

/** Takes the cases through a Grilling each, and stores nothing. Exits 1 if a run failed. */
export async function evaluate(options: { project?: string; case?: string }): Promise<number> {
  process.noDeprecation = true;
  const cases = CASES.filter(({ name }) => name === (options.case ?? name));
  if (cases.length === 0)
    throw new LaunchError(
      `There is no case "${options.case}": choose one of ${CASES.map(({ name }) => name).join(", ")}.`,
    );
  const seats = await withInstallation(async () => {
    await migrateInstallation();
    return configuredSeats(options.project);
  });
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
  process.stdout.write(`\n${writeReport(scores)}`);
  return failed ? 1 : 0;
}
