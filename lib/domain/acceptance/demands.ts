import { CHECK_RESULTS } from "../audit/result";
import { parseSkill, skillText } from "../audit/skill";
import type { Language } from "../language";
import type { Demands, Item, Result, Target } from "./items";
import { type AcceptanceRecord, type JudgedFeature, resultOfStep } from "./record";
import { isJudged, type MainStep } from "./steps";

type Run = Pick<AcceptanceRecord, "features" | "skills" | "snapshot" | "surface" | "steps" | "plan" | "live">;

const UNAVOIDABLE = ["pass", "findings", "unsure"] as const;

/** A feature that states nothing is itself the target, so that none goes unreviewed. */
export function targetsOf(features: JudgedFeature[]): Target[] {
  return features.flatMap(({ slug: feature, title, criteria, declares }): Target[] => {
    const listed = (kind: Target["kind"], texts: string[]) =>
      texts.map((text, index) => ({ id: `${feature}/${kind[0]}${index + 1}`, feature, kind, text }));
    const targets = [...listed("criterion", criteria), ...listed("declared", declares)];
    return targets.length > 0 ? targets : listed("feature", [title]);
  });
}

export const scenarioId = (index: number) => `S${index + 1}`;

export const hasScreens = ({ side }: JudgedFeature) => side === "frontend" || side === "both";

/** A scenario may cover targets of several features. */
export function featuresCoveredBy(run: Pick<Run, "features" | "steps">, id: string): JudgedFeature[] {
  const scenario = resultOfStep(run, "scenarios").scenarios?.find((_, index) => scenarioId(index) === id);
  return run.features.filter((feature) => targetsOf([feature]).some((target) => scenario?.covers.includes(target.id)));
}

function named(kind: Item["kind"], names: string[], results: readonly Result[]): Item {
  return { id: kind.toUpperCase(), kind, title: names.join(", "), detail: "", results };
}

function reviewItems(run: Run): Item[] {
  const targets = targetsOf(run.features);
  const items = (resultOfStep(run, "scenarios").scenarios ?? []).map(({ covers, steps, expected }, index): Item => {
    const { feature } = targets.find(({ id }) => id === covers[0]) ?? {};
    return { id: scenarioId(index), kind: "scenario", title: expected, detail: steps, feature, results: UNAVOIDABLE };
  });
  // Here, the browser's own record says which roles and outages were covered.
  if (!run.live || run.plan.review === "here") return items;
  const about = (kind: Item["kind"], names: string[]) =>
    named(kind, names, names.length > 0 ? UNAVOIDABLE : CHECK_RESULTS);
  return [...items, about("sign-in", run.surface.roles), about("outages", run.surface.dependencies)];
}

/** All that a step has to account for. The criteria come from the run's skills, and from nowhere else. */
export function demandsOf(run: Run, step: MainStep, language: Language): Demands {
  if (isJudged(step)) {
    const { guidance, checks } = parseSkill(skillText(run.skills[step], language));
    const own = checks.map(
      ({ id, title, criteria }): Item => ({ id, kind: "check", title, detail: criteria, results: CHECK_RESULTS }),
    );
    return {
      guidance,
      items: [...(step === "review" ? reviewItems(run) : []), ...own],
      targets: step === "scenarios" ? targetsOf(run.features) : [],
    };
  }
  const suite = (name: string) => ({ ...named("suite", [name], UNAVOIDABLE), id: name ? `SUITE:${name}` : "SUITE" });
  const items =
    step === "environment"
      ? [named("up", run.surface.roles, ["pass", "lacking"])]
      : (run.snapshot?.map(({ name }) => name) ?? [""]).map(suite);
  return { guidance: "", items, targets: [] };
}
