import type { Answers, Gap } from "./answers";
import { featuresCoveredBy, hasScreens } from "./demands";
import type { Demands } from "./items";
import type { AcceptanceRecord, StepResult } from "./record";
import type { JudgedStep } from "./steps";

interface Done {
  /** Left out where the reviewer had no browser. */
  coverage?: StepResult["coverage"];
  readCode: boolean;
}

/** What a model's answers claim and its tools did not do. */
export function uncoveredBy(
  run: Pick<AcceptanceRecord, "features" | "surface" | "plan" | "steps">,
  step: JudgedStep,
  { items }: Demands,
  { answers }: Answers,
  { coverage, readCode }: Done,
): Gap[] {
  if (step === "scenarios") return [];
  if (!coverage) return readCode ? [] : [{ kind: "unread", subject: step }];

  const without = (kind: Gap["kind"], all: string[], done: string[]) =>
    all.filter((name) => !done.includes(name)).map((subject) => ({ kind, subject }));
  const stillDown = without("still-down", coverage.notRestarted, []);
  if (step === "ux") return coverage.pages.length > 0 ? stillDown : [{ kind: "unread", subject: step }];

  // What has no screen cannot be driven in a browser. The end-to-end command drives it, where there is one.
  const drivenByCommand = (id: string) => run.plan["end-to-end"] && !featuresCoveredBy(run, id).some(hasScreens);
  const flows = items
    .filter(({ kind, id }) => kind === "scenario" && !drivenByCommand(id))
    .filter(({ id }) => answers.some((answer) => answer.id === id && answer.result === "pass"))
    .map(({ id }) => id);
  return [
    ...without("role", run.surface.roles, coverage.signedIn),
    ...without("flow", flows, Object.keys(coverage.flows)),
    ...without("outage", run.surface.dependencies, coverage.seenDown),
    ...stillDown,
  ];
}
