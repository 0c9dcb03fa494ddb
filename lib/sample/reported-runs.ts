import type { NewFinding } from "@/lib/domain/acceptance/answers";
import { MAIN_STEPS, type MainStep } from "@/lib/domain/acceptance/steps";
import { unwrap } from "@/lib/domain/refusal";
import { IMPORTED_HEIST, type ImportedSlug } from "@/lib/domain/sample/sample";
import { handInStep } from "@/lib/operations/acceptance/hand-in-step";
import { readAcceptance } from "@/lib/operations/acceptance/read-acceptance";
import { reportTests } from "@/lib/operations/acceptance/report-tests";
import { startAcceptance, startSweep } from "@/lib/operations/acceptance/start-acceptance";
import type { Caller } from "@/lib/operations/authorize";
import type { Stage } from "./stage";

const REVIEWED: ImportedSlug = "todays-bread";

/** Every step is reported, so nothing is run and no model is called. A worker then computes the verdict. */
const modes = Object.fromEntries(MAIN_STEPS.map((step) => [step, "reported" as const]));

type Run = { id: string; plan: Partial<Record<MainStep, unknown>> };
/** What the first item of a step shows. The others pass. */
type Found = Partial<Record<MainStep, Omit<NewFinding, "path" | "screenshots">>>;

async function report({ text }: Stage, reviewer: Caller, { id: acceptanceId, plan }: Run, found: Found) {
  for (const step of MAIN_STEPS.filter((step) => step in plan)) {
    if (step === "suites") {
      const report = Buffer.from(`<testsuite tests="1"><testcase name="${text.madeUp}"/></testsuite>`);
      unwrap(await reportTests(reviewer, { acceptanceId, commit: "sample", exitCode: 0, report }));
      continue;
    }
    const { awaited } = unwrap(await readAcceptance(reviewer, { acceptanceId }));
    const finding = found[step];
    const scenarios = awaited?.targets.map(({ id }) => ({ covers: [id], ...text.imported.scenario }));
    const answers = awaited?.items.map(({ id }, index) =>
      finding && index === 0
        ? { id, result: "findings" as const, findings: [finding] }
        : { id, result: "pass" as const, evidence: text.madeUp },
    );
    unwrap(await handInStep(reviewer, { acceptanceId, step, scenarios, answers }));
  }
}

/** A feature's acceptance run and a sweep, which each send work back. */
export async function addReportedRuns(stage: Stage, reviewer: Caller): Promise<void> {
  const { project, text } = stage;
  // Both begin first: a feature that has been sent back is not built, and a sweep would leave it out.
  const run = unwrap(await startAcceptance(reviewer, { project, feature: REVIEWED, modes }));
  const sweep = unwrap(await startSweep(reviewer, { project, heist: IMPORTED_HEIST, modes }));
  const returnTo = { feature: REVIEWED, gate: 15 };
  await report(stage, reviewer, run, { review: { ...text.imported.reviewFinding, severity: "medium", ...returnTo } });
  await report(stage, reviewer, sweep, { ux: { ...text.imported.sweepFinding, severity: "low", ...returnTo } });
}
