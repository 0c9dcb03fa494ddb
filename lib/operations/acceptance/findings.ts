import type { NewFinding } from "@/lib/domain/acceptance/answers";
import { featureNamedIn, featureToBlame, gateOfTests } from "@/lib/domain/acceptance/blame";
import { targetsOf } from "@/lib/domain/acceptance/demands";
import { type AcceptanceRecord, resultOfStep, type StepResult } from "@/lib/domain/acceptance/record";
import { isRedSuite, testsIn } from "@/lib/domain/acceptance/status";
import type { StepName } from "@/lib/domain/acceptance/steps";
import type { AxeFinding } from "@/lib/domain/commands/evidence";
import { isTolerated, STANDING } from "@/lib/domain/findings/finding";
import { ruleFinder } from "@/lib/domain/scans/path-rules";
import { translator } from "@/lib/i18n/translator";
import { insertFinding } from "../findings/file-finding";
import type { Acting } from "../operation";

const MOST_LISTED = 10;
const SEVERITY_OF = { critical: "high", serious: "medium", moderate: "low", minor: "low" } as const;
const SCREENS_GATE = 15;

const cut = (text: string, most: number) => [...text].slice(0, most).join("");

/** One finding for each red suite and each feature that its failures point to. */
async function ofRedSuites({ tx, project }: Acting, run: AcceptanceRecord, step: StepName, result: StepResult) {
  const t = translator(project.language);
  const rules = await tx.pathRule.findMany({
    where: { projectId: project.id },
    select: { pattern: true, feature: { select: { slug: true } } },
    orderBy: { position: "asc" },
  });
  const ruleFor = ruleFinder(rules);
  const byPath = (path: string) => ruleFor({ path, unrooted: true })?.feature.slug;

  return testsIn(result)
    .filter(isRedSuite)
    .flatMap(({ repository, fault, failures }) => {
      const blamed = Map.groupBy(failures.length > 0 ? failures : [null], (test) => featureToBlame(run, test, byPath));
      return [...blamed].flatMap(([feature, group]): NewFinding[] => {
        if (!feature || !fault) return [];
        const tests = group.filter((test) => test !== null);
        const listed = tests
          .slice(0, MOST_LISTED)
          .map(({ suite, name, message }) =>
            `${[suite, name].filter(Boolean).join(" › ")}\n${cut(message, 1000)}`.trim(),
          );
        const suite = t("acceptance.filed.suite", {
          repository,
          kind: step === "suites" && repository ? "unit" : "whole",
        });
        const [first] = tests;
        const title = first
          ? t("acceptance.filed.red", { suite, test: first.name })
          : t("acceptance.filed.notGreen", { suite });
        const why = t(run.featureId ? "acceptance.filed.onBranch" : "acceptance.filed.inSweep", {
          number: run.number,
          feature: feature.slug,
        });
        const evidence = [t(`commands.fault.${fault}`), ...listed, why].join("\n\n");
        const path = first?.file ? cut([repository, first.file].filter(Boolean).join("/"), 1000) : null;
        const returnTo = { feature: feature.slug, gate: gateOfTests(feature, tests) };
        return [{ title: cut(title, 300), severity: "high", evidence, path, screenshots: [], ...returnTo }];
      });
    });
}

/** A page belongs to the feature whose scenario went there, or that its path names, or else to the newest with screens. */
function ofAxe({ project }: Acting, run: AcceptanceRecord, found: AxeFinding[]): NewFinding[] {
  const { features } = run;
  const flows = Object.entries(resultOfStep(run, "review").coverage?.flows ?? {});
  const scenarios = resultOfStep(run, "scenarios").scenarios ?? [];
  const targets = targetsOf(features);
  function featureAt(path: string) {
    const id = flows.find(([, paths]) => paths.includes(path))?.[0];
    const covered = id && scenarios[Number(id.slice(1)) - 1]?.covers[0];
    const withScreens = features.findLast(({ side }) => side === "frontend" || side === "both") ?? features.at(-1);
    return (
      targets.find((target) => target.id === covered)?.feature ?? (featureNamedIn(features, path) ?? withScreens)?.slug
    );
  }
  return found.flatMap(({ rule, impact, help, helpUrl, path, targets: places }) => {
    const feature = featureAt(path);
    const title = cut(translator(project.language)("acceptance.filed.axe", { help, path }), 300);
    const evidence = cut([`axe: ${rule} (${impact})`, ...places.slice(0, MOST_LISTED), helpUrl].join("\n"), 10_000);
    const facts = { title, evidence, severity: SEVERITY_OF[impact], path: null, screenshots: [] };
    return feature ? [{ ...facts, feature, gate: SCREENS_GATE }] : [];
  });
}

/**
 * Files what a step found. One that an earlier run filed in the same words, and that still stands, is not filed again.
 * Nor is one of axe's that was refuted, since axe would repeat it for ever.
 */
export async function fileFindings(context: Acting, run: AcceptanceRecord, step: StepName, result: StepResult) {
  const { tx, now, project } = context;
  const found = [
    ...(step === "environment" ? [] : await ofRedSuites(context, run, step, result)),
    ...ofAxe(context, run, result.axe ?? []),
    ...(result.answers ?? []).flatMap(({ findings }) => findings),
  ];
  const foundIn = run.featureId ? (run.features[0]?.slug ?? null) : null;
  const filed: { id: string; blocks: boolean; screenshots: number[] }[] = [];
  for (const { feature, gate, screenshots, ...facts } of found) {
    const { title, severity } = facts;
    const same =
      step === "axe"
        ? { status: { in: [...STANDING, "refuted"] } }
        : { status: { in: [...STANDING] }, severity, returnFeature: { slug: feature } };
    const known = await tx.finding.findFirst({
      where: { projectId: project.id, source: "acceptance", title, ...same },
    });
    const filing = { ...facts, line: null, returnTo: { feature, gate }, foundIn, heist: null };
    const { id } = known ?? (await insertFinding(context, { ...filing, source: "acceptance" }, run.heistId));
    const blocks = !known || (known.status !== "refuted" && !isTolerated(known, now));
    filed.push({ id, blocks, screenshots });
  }
  return filed;
}
