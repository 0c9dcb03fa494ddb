import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { STEPS } from "@/lib/domain/acceptance/steps";
import type { AcceptanceView, StepView } from "@/lib/domain/acceptance/view";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { translator } from "@/lib/i18n/translator";
import { ClientError, misused } from "./client-error";
import { printFindings } from "./finding-table";
import { call, route, serverUrl } from "./http";
import { print, printJson, printTable, type Style, styled, tell } from "./output";
import { COULD_NOT } from "./run-client";
import type { Common, Subject } from "./subject";

const Steps = z.array(z.object({ name: z.string(), status: z.string() }));
const Run = z.object({ number: z.number(), verdict: z.string().nullable(), steps: Steps, parts: Steps });
const Runs = z.object({ runs: z.array(z.object({ id: z.string(), feature: z.string().nullable() })) });
const Output = z.object({ text: z.string(), last: z.number(), more: z.boolean() });

const POLL_MS = 1000;
const MOST_MISSES = 60;
const STYLES: Record<string, Style> = { passed: "green", failed: "red", lacked: "yellow", incomplete: "yellow" };

const t = translator("en");

export async function readRun(id: string): Promise<AcceptanceView> {
  const missing = `This token finds no acceptance run "${id}". Check --run.`;
  return (await call(route`/acceptance-runs/${id}`, Run, { query: { language: "en" }, missing })) as AcceptanceView;
}

/** A feature's newest run, or a heist's newest sweep. */
export async function newestRun({ path, name, missing }: Subject, kind: "accept" | "sweep"): Promise<string> {
  const { runs } = await call(`${path}/${kind === "sweep" ? "acceptance" : "acceptance-runs"}`, Runs, { missing });
  const run = runs.find(({ feature }) => kind === "accept" || feature === null);
  return run?.id ?? misused(`No run of ${name} has been started. Start one with "sekisho ${kind}".`);
}

export const runLink = (project: string, { heist, number }: { heist: string; number: number }) =>
  `${serverUrl()}/p/${project}/h/${heist}/acceptance/${number}`;

const stepsOf = ({ steps, parts }: AcceptanceView) =>
  STEPS.flatMap((name) => [...steps, ...parts].filter((step) => step.name === name && step.status !== "not-asked"));

const stateOf = ({ status, mode }: StepView) =>
  status === "awaited"
    ? t(`acceptance.due.${mode === "reported" ? mode : "attested"}`)
    : t(`acceptance.states.${status}`);

/** Gives a function that tells whatever is new in the run since it was last called. */
function watcher(id: string) {
  const told = new Map<string, string>();
  let [after, partial] = [0, ""];
  return async () => {
    const run = await readRun(id);
    for (let more = true; more; ) {
      const output = await call(route`/acceptance-runs/${id}/output`, Output, { query: { after } });
      [after, more] = [output.last, output.more];
      const lines = (partial + output.text).split("\n");
      partial = run.verdict && !more ? "" : (lines.pop() ?? "");
      for (const line of lines.filter(Boolean)) tell(styled("dim", "| "), stripVTControlCharacters(line));
    }
    for (const step of run.verdict ? [] : stepsOf(run)) {
      if (step.status !== "pending" && told.get(step.name) !== step.status) {
        tell(`${t(`acceptance.steps.${step.name}`)}: ${stateOf(step)}`);
      }
      told.set(step.name, step.status);
    }
    return run;
  };
}

/** A run outlives a restart of the server, so following it does too. */
async function ended(id: string, timeout: number | undefined): Promise<AcceptanceView> {
  const look = watcher(id);
  const deadline = Date.now() + (timeout ?? Number.POSITIVE_INFINITY) * 1000;
  for (let misses = 0; ; await sleep(POLL_MS)) {
    try {
      const run = await look();
      if (run.verdict) return run;
      misses = 0;
    } catch (error) {
      const passing = error instanceof ClientError && (error.code === "unreachable" || Number(error.status) >= 429);
      if (!passing || ++misses > MOST_MISSES) throw error;
      if (misses === 1) tell(styled("yellow", "The server does not answer. Trying again…"));
    }
    if (Date.now() >= deadline) {
      throw new ClientError(
        "timed-out",
        `The run has not ended in ${timeout} s, and goes on. Rejoin it with --follow.`,
      );
    }
  }
}

function show(run: AcceptanceView, verdict: NonNullable<AcceptanceView["verdict"]>): void {
  const steps = stepsOf(run);
  printTable(
    steps.map((step) => [
      t(`acceptance.steps.${step.name}`),
      styled(STYLES[step.status] ?? "dim", stateOf(step)),
      styled("dim", step.mode ? t(`acceptance.modes.${step.mode}`) : ""),
    ]),
  );
  const findings = steps.flatMap((step) => step.findings);
  if (findings.length > 0) print();
  printFindings(findings.map((one) => ({ ...one, status: one.tolerated ? "tolerated" : one.status })));
  print();
  const meaning = t(`acceptance.meanings.${run.cutShort ?? verdict}`, { kind: run.feature ? "gate" : "sweep" });
  print(styled(STYLES[verdict] ?? "yellow", `${t(`acceptance.verdicts.${verdict}`)}: `), meaning);
  if (run.voided) print(t(`acceptance.closing.sweep.${run.voided}`, { number: run.number }), ".");
  for (const one of run.unmerged) print(t("acceptance.unmerged.line", { ...one }));
  const code = run.snapshot?.map(({ name, commit }) => `${name} ${shortCommit(commit)}`).join(", ");
  if (code) print(styled("dim", `Judged at ${code}.`));
}

/** Follows a run to its end. Exit 0: passed. 1: failed, or void since. 2: it judged nothing. */
export async function followRun(id: string, { json, timeout }: Common & { timeout?: number }): Promise<number> {
  const run = await ended(id, timeout);
  if (json) printJson(run);
  else if (run.verdict) show(run, run.verdict);
  if (run.verdict === "passed") return run.voided ? 1 : 0;
  return run.verdict === "failed" ? 1 : COULD_NOT;
}
