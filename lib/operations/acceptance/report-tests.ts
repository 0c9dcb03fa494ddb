import { z } from "zod";
import { asPresentJson } from "@/lib/db/as-json";
import { queueAcceptance } from "@/lib/db/run-queue";
import { demandsOf } from "@/lib/domain/acceptance/demands";
import type { ReportedSuite } from "@/lib/domain/acceptance/record";
import { answersIn } from "@/lib/domain/acceptance/reported-answers";
import { testOutcome } from "@/lib/domain/commands/suite";
import { optional } from "@/lib/domain/findings/finding-input";
import { line, orElse } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { sha256 } from "@/lib/domain/sha256";
import { signatureOf } from "@/lib/domain/signature";
import { decodeText } from "@/lib/formats/decode-text";
import { readJunit } from "@/lib/formats/junit";
import { operation } from "../operation";
import { AcceptanceAddress, checkCommit, checkHandIn, lockAcceptance } from "./locked-run";
import { misplacedIn } from "./misplaced-tests";
import { asEvidence, endStep } from "./record-step";

/** A number, or its digits from an address. A blank one must not count as 0. */
const ExitCode = z.preprocess(
  (given: number | string) => (typeof given === "string" && /^-?\d{1,10}$/.test(given) ? Number(given) : given),
  z.int(),
);

/**
 * A JUnit file from the team's own CI. The unit suites take one for each repository, and the first red one ends the step.
 * Any other step takes one for the whole product, whose tests answer the step's items. None can be replaced.
 */
export const reportTests = operation({
  within: "acceptanceId",
  allow: "check",
  input: AcceptanceAddress.extend({
    step: orElse(z.enum(["environment", "suites", "review", "ux"]), "suites"),
    repository: optional(line(100)),
    /** For the whole product, one of each repository, with commas between. */
    commit: line(2000),
    exitCode: ExitCode,
    report: z.instanceof(Uint8Array),
  }),
  async prepare({ acceptanceId, step, report, exitCode }) {
    const decoded = decodeText(report);
    const read = readJunit("text" in decoded ? decoded.text : "");
    const digest = sha256(report);
    const outcome = testOutcome({ end: "exited", exitCode }, read, maskSecrets);
    return { outcome, digest, cases: read.cases, strays: step === "suites" ? await misplacedIn(acceptanceId) : [] };
  },
  async run(context, { acceptanceId: runId, step, commit, exitCode, ...input }, { outcome, digest, cases, strays }) {
    const { tx, now, actor, project, record } = context;
    const run = await lockAcceptance(tx, runId);
    if (!actor.token) refuse("needs-check-token");
    const { selfChecked } = await checkHandIn(context, run, step);

    const names = run.snapshot?.map(({ name }) => name) ?? [];
    const repository = run.snapshot ? (input.repository ?? (names.length === 1 && names[0])) || "" : "";
    const pinned = run.snapshot?.find(({ name }) => name === repository);
    if (run.snapshot && !pinned && (step === "suites" || repository)) {
      refuse("not-one-of", { field: "repository", allowed: names.join(", ") });
    }
    const tested = (step === "suites" ? pinned && [pinned] : run.snapshot) ?? [];
    const given = commit.split(",").map((one) => one.trim());
    for (const one of tested)
      checkCommit(
        one,
        given.find((it) => one.commit.startsWith(it.toLowerCase())),
        "commit",
      );

    const earlier = await tx.acceptanceReport.findMany({ where: { runId, step }, orderBy: { at: "asc" } });
    if (earlier.some((row) => row.repository === repository)) refuse("already-reported", { repository });
    const { misplaced = [] } = strays.find((one) => one.repository === repository) ?? {};
    const fault = outcome.fault ?? (misplaced.length > 0 ? "tests-misplaced" : null);
    const facts = { repository, commit: (pinned ?? tested[0])?.commit ?? commit, exitCode, misplaced };
    const result: ReportedSuite = asEvidence({ ...outcome, ...facts, fault, green: fault === null });
    const by = signatureOf(actor);
    await tx.acceptanceReport.createMany({
      data: { runId, step, repository, result: asPresentJson(result), digest, by, at: now },
    });
    const data = { number: run.number, step, repository, commit: result.commit, digest, green: result.green };
    record({ kind: "acceptance.reported", heistId: run.heistId, subjectId: runId, data });

    const reports = [...earlier.map((row) => row.result as unknown as ReportedSuite), result];
    const missing = step === "suites" ? names.filter((name) => !reports.some((it) => it.repository === name)) : [];
    const answered = step === "suites" ? null : answersIn(cases, demandsOf(run, step, project.language).items);
    if (!result.green || missing.length === 0) {
      await endStep(context, run, step, { result: { reports, ...answered }, selfChecked });
      await queueAcceptance(tx, runId, project.id);
    }
    return { green: result.green, fault: result.fault, counts: result.counts, missing, gaps: answered?.gaps ?? [] };
  },
});
