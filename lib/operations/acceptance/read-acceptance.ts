import { z } from "zod";
import { findAcceptance, loadAcceptance, loadCaptures } from "@/lib/db/load-acceptance";
import { loadRunRecords } from "@/lib/db/load-run-records";
import { unmergedIn } from "@/lib/domain/acceptance/closing";
import { demandsOf, targetsOf } from "@/lib/domain/acceptance/demands";
import { type AcceptanceRecord, type ReportedSuite, resultOfStep } from "@/lib/domain/acceptance/record";
import { awaitedStep, MAIN_STEPS, type MainStep, type StepName } from "@/lib/domain/acceptance/steps";
import { type AcceptanceView, carriedOver, type StepView, stateOf } from "@/lib/domain/acceptance/view";
import { may, rightsTo } from "@/lib/domain/access";
import type { Language } from "@/lib/domain/language";
import { type Refusal, refuse, resultOf } from "@/lib/domain/refusal";
import { mayCancel } from "@/lib/domain/runs/errand";
import { findingLines } from "../findings/finding-lines";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { ReadingLanguage } from "../skills/skill";
import { closingOf } from "./closing";
import { AcceptanceAddress, checkHandIn } from "./locked-run";
import { returnableIn } from "./returnable";
import { toleratedFindings } from "./tolerated";

const Count = z.coerce.number<number | string>().int().min(0).max(2e9);
const MOST_PIECES = 500;

async function obstacleTo(reading: Reading, run: AcceptanceRecord, step: MainStep): Promise<Refusal | null> {
  if (!may(reading.actor, "check")) {
    return { code: "needs-role", values: { permission: "check", roles: rightsTo("check").roles.join(", ") } };
  }
  const checked = await resultOf(() => checkHandIn(reading, run, step));
  return checked.ok ? null : checked.refusal;
}

/** The newest stored scenarios of each feature, for a person to start from. */
async function earlierScenarios({ tx, project }: Reading, run: AcceptanceRecord) {
  const lists = [];
  for (const feature of run.features) {
    const last = await findAcceptance(tx, {
      heist: { projectId: project.id },
      features: { array_contains: [{ id: feature.id }] },
      steps: { some: { name: "scenarios", status: "passed" } },
    });
    if (last) lists.push(carriedOver(last, feature));
  }
  return lists.flat();
}

async function awaited(reading: Reading, run: AcceptanceRecord, step: MainStep, language: Language) {
  const { tx, project } = reading;
  const reports = await tx.acceptanceReport.findMany({ where: { runId: run.id, step }, select: { result: true } });
  return {
    step,
    ...demandsOf(run, step, language),
    obstacle: await obstacleTo(reading, run, step),
    returnable: await returnableIn(tx, project.id),
    tolerated: await toleratedFindings(reading),
    earlier: step === "scenarios" ? await earlierScenarios(reading, run) : [],
    reports: reports.map(({ result }) => result as unknown as ReportedSuite),
  };
}

async function viewOf(reading: Reading, run: AcceptanceRecord, language: Language): Promise<AcceptanceView> {
  const { tx, actor } = reading;
  const { projectId, heistId, featureId, skills, surface, steps, features, ...facts } = run;
  const stepView = async (name: StepName): Promise<StepView> => {
    const { jobId, findingIds = [], ...record } = steps.find((step) => step.name === name) ?? {};
    const main = MAIN_STEPS.find((step) => step === name);
    return {
      ...{ by: null, selfChecked: false, endedAt: null, ...record, name, result: resultOfStep(run, name) },
      mode: run.plan[name] ?? null,
      status: stateOf(run, name),
      items: main && run.plan[main] ? demandsOf(run, main, language).items : [],
      findings: await findingLines(reading, findingIds),
    };
  };
  const [main, parts] = [[] as StepView[], [] as StepView[]];
  for (const name of MAIN_STEPS) main.push(await stepView(name));
  for (const name of ["end-to-end", "axe"] as const) if (run.plan[name]) parts.push(await stepView(name));

  const step = awaitedStep(run);
  const [reviewer = null] = run.verdict ? [] : await loadRunRecords(tx, { slot: run.id, status: "running" }, 1);
  const sweep = !featureId && run.verdict === "passed" ? (await closingOf(reading, heistId)).sweep : null;
  return {
    ...facts,
    heist: (await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { slug: true } })).slug,
    feature: featureId && (features[0]?.slug ?? null),
    features: features.map(({ slug, title }) => ({ slug, title })),
    unmerged: unmergedIn(features),
    targets: targetsOf(features),
    steps: main,
    parts,
    captures: await loadCaptures(tx, { runId: run.id }),
    awaited: step && (await awaited(reading, run, step, language)),
    reviewer,
    voided:
      sweep?.number === run.number && (sweep.state === "new-code" || sweep.state === "new-work") ? sweep.state : null,
    mayCancel: run.verdict === null && may(actor, "file") && mayCancel(run.askedBy, actor),
  };
}

/** `verdict` is null until the run has ended. */
export const readAcceptance = query({
  within: "acceptanceId",
  allow: "read",
  input: AcceptanceAddress.extend({ language: ReadingLanguage }),
  run: async (reading, { acceptanceId, language = reading.project.language }) =>
    viewOf(reading, await loadAcceptance(reading.tx, acceptanceId), language),
});

/** The same, by the run's number in its heist. */
export const readHeistAcceptance = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({ number: Count, language: ReadingLanguage }),
  async run(reading, { heist, number, language = reading.project.language }) {
    const run = await findAcceptance(reading.tx, { heistId: await findHeistId(reading, heist), number });
    return viewOf(reading, run ?? refuse("not-found"), language);
  },
});

/** What the commands have printed since `after`. Ask again with `last` for more. */
export const readAcceptanceOutput = query({
  within: "acceptanceId",
  allow: "read",
  input: AcceptanceAddress.extend({ after: Count.default(0) }),
  async run({ tx }, { acceptanceId: runId, after }) {
    const where = { runId, position: { gt: after } };
    const pieces = await tx.acceptanceOutput.findMany({ where, orderBy: { position: "asc" }, take: MOST_PIECES });
    const text = pieces.map((piece) => piece.text).join("");
    return { text, last: pieces.at(-1)?.position ?? after, more: pieces.length === MOST_PIECES };
  },
});

export const readCapture = query({
  within: "acceptanceId",
  allow: "read",
  input: AcceptanceAddress.extend({ number: Count }),
  run: async ({ tx }, { acceptanceId: runId, number }) =>
    (await tx.capture.findFirst({ where: { runId, number }, select: { png: true } })) ?? refuse("not-found"),
});
