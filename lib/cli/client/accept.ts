import { z } from "zod";
import { misused } from "./client-error";
import { followRun, newestRun, readRun, runLink } from "./follow-run";
import { call } from "./http";
import { print, printJson, tell, withProgress } from "./output";
import { type FeatureFlags, subjectOf } from "./subject";

interface Flags extends FeatureFlags {
  heist?: string;
  live?: boolean;
  ux?: boolean;
  reported?: string[];
  attested?: string[];
  follow?: boolean;
  wait: boolean;
  timeout?: number;
}

const Started = z.object({ id: z.string(), number: z.number(), heist: z.string() });

function modesIn({ reported = [], attested = [] }: Flags) {
  const both = reported.find((step) => attested.includes(step));
  if (both) misused(`The step "${both}" is either reported or attested. Give it to one of the two flags.`);
  return Object.fromEntries([
    ...reported.map((step) => [step, "reported"]),
    ...attested.map((step) => [step, "attested"]),
  ]);
}

/** Gate 18 of a feature, or with `heist` the sweep. */
export async function accept(flags: Flags): Promise<number> {
  const { project, heist, live, ux } = flags;
  const body = { live, ux, modes: modesIn(flags) };
  const subject = await subjectOf(flags);
  const { path, name, missing } = subject;
  const kind = heist === undefined ? "accept" : "sweep";
  const starting = () => call(`${path}/${kind === "sweep" ? "sweeps" : "acceptance-runs"}`, Started, { body, missing });
  const run = flags.follow
    ? await readRun(await newestRun(subject, kind))
    : await withProgress("Fetching the code", starting());

  const said = `${flags.follow ? "Following" : "Started"} run ${run.number} of ${name}: ${runLink(project, run)}`;
  if (flags.wait) {
    tell(said);
    return followRun(run.id, flags);
  }
  if (flags.json) printJson(run);
  else print(said);
  return 0;
}
