import { z } from "zod";
import { maybe, orElse } from "../input";
import { refuse } from "../refusal";
import { isJudged, MAIN_STEPS, type MainStep, MODES, type Mode, type Plan } from "./steps";

export const Wish = z.object({
  /** A sweep is always live, and always has the UX step. */
  live: orElse(z.boolean(), false),
  ux: orElse(z.boolean(), false),
  modes: orElse(z.partialRecord(z.enum(MAIN_STEPS), maybe(z.enum(MODES))), {}),
});
export type Wish = z.output<typeof Wish>;

/** What a project has to run steps with. */
export interface Means {
  repositories: boolean;
  /** Every repository has a test command. */
  suites: boolean;
  environment: { screen: boolean; endToEnd: boolean } | null;
  model: boolean;
}

export const stepsWanted = ({ live, ux }: Pick<Wish, "live" | "ux">) =>
  MAIN_STEPS.filter((step) => (step === "environment" ? live : step !== "ux" || ux));

type Hindrance = "noModel" | "noRepository" | "noEnvironment";

/** Why Sekisho cannot even try a step itself. What is merely not set up is tried, and the record says so. */
export function whyNotHere(step: MainStep, means: Means, environment: Mode | undefined): Hindrance | null {
  if (step === "environment") return null;
  if (isJudged(step) && !means.model) return "noModel";
  if (step === "scenarios") return null;
  if (!means.repositories) return "noRepository";
  return step !== "suites" && environment && environment !== "here" ? "noEnvironment" : null;
}

/** A step with no mode is run here if it can be, and is otherwise attested. */
export function planFor(wish: Wish, means: Means): Plan {
  const plan: Plan = {};
  for (const step of stepsWanted(wish)) {
    const why = whyNotHere(step, means, plan.environment);
    if (why && wish.modes[step] === "here") refuse("cannot-run-here", { field: `modes.${step}`, why });
    plan[step] = wish.modes[step] ?? (why ? "attested" : "here");
  }
  if (plan.environment === "here" && means.environment?.endToEnd) plan["end-to-end"] = "here";
  if (plan.environment === "here" && means.environment?.screen && plan.ux) plan.axe = "here";
  return plan;
}
