import type { NewFinding } from "@/lib/domain/acceptance/answers";
import { featureNamedIn, featureToBlame, gateOfTests } from "@/lib/domain/acceptance/blame";
import { featuresCoveredBy, hasScreens } from "@/lib/domain/acceptance/demands";
import { type AcceptanceRecord, resultOfStep, type StepResult } from "@/lib/domain/acceptance/record";
import { matchFindings, matchViolation } from "@/lib/domain/acceptance/recurrence";
import { isRedSuite, testsIn } from "@/lib/domain/acceptance/status";
import type { StepName } from "@/lib/domain/acceptance/steps";
import type { AxeFinding } from "@/lib/domain/commands/evidence";
import { ruleFinder } from "@/lib/domain/scans/path-rules";
import { firstCharacters } from "@/lib/domain/shorten";
import { translator } from "@/lib/i18n/translator";
import { insertFinding } from "../findings/file-finding";
import type { Acting } from "../operation";
import { knownFindings, showAgain } from "./known-findings";

const MOST_LISTED = 10;
const SEVERITY_OF = { critical: "high", serious: "medium", moderate: "low", minor: "low" } as const;
const SCREENS_GATE = 15;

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
            `${[suite, name].filter(Boolean).join(" › ")}\n${firstCharacters(message, 1000)}`.trim(),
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
        const path = first?.file ? firstCharacters([repository, first.file].filter(Boolean).join("/"), 1000) : null;
        const returnTo = { feature: feature.slug, gate: gateOfTests(feature, tests) };
        return [{ title: firstCharacters(title, 300), severity: "high", evidence, path, screenshots: [], ...returnTo }];
      });
    });
}

/** A page belongs to the feature whose scenario went there, or that its path names, or else to the newest with screens. */
function ofAxe({ project }: Acting, run: AcceptanceRecord, found: AxeFinding[]) {
  const { features } = run;
  const flows = Object.entries(resultOfStep(run, "review").coverage?.flows ?? {});
  function featureAt(path: string) {
    const id = flows.find(([, paths]) => paths.includes(path))?.[0];
    const covered = id ? featuresCoveredBy(run, id) : [];
    const named = covered.find(hasScreens) ?? covered[0] ?? featureNamedIn(features, path);
    return (named ?? features.findLast(hasScreens) ?? features.at(-1))?.slug;
  }
  return found.flatMap((violation) => {
    const { impact, help, path } = violation;
    const feature = featureAt(path);
    const title = firstCharacters(translator(project.language)("acceptance.filed.axe", { help, path }), 300);
    const facts = { title, severity: SEVERITY_OF[impact], path: null, screenshots: [], gate: SCREENS_GATE };
    return feature ? [{ violation, facts: { ...facts, feature } }] : [];
  });
}

/** Files what a step found, except what was filed before. A refutation stands only for axe, which would repeat itself for ever. */
export async function fileFindings(context: Acting, run: AcceptanceRecord, step: StepName, result: StepResult) {
  const said = [
    ...(step === "environment" ? [] : await ofRedSuites(context, run, step, result)),
    ...(result.answers ?? []).flatMap(({ findings }) => findings),
  ];
  const violations = ofAxe(context, run, result.axe ?? []);
  const titles = [...said, ...violations.map(({ facts }) => facts)].map(({ title }) => title);
  const earlier = await knownFindings(context, titles);
  const showings = [
    ...violations.flatMap(({ violation, facts }) => matchViolation(violation, facts, earlier)),
    ...matchFindings(said, earlier),
  ];

  const foundIn = run.featureId ? (run.features[0]?.slug ?? null) : null;
  const filed: { id: string; blocks: boolean; screenshots: number[] }[] = [];
  for (const { found, known } of showings) {
    const { feature, gate, screenshots, ...facts } = found;
    const filing = { ...facts, line: null, returnTo: { feature, gate }, foundIn, heist: null };
    const { id } = known ?? (await insertFinding(context, { ...filing, source: "acceptance" }, run.heistId));
    // Axe may meet the elements of one finding on two views of a page.
    const met = filed.find((one) => one.id === id);
    const blocks = met?.blocks ?? (!known || (await showAgain(context, run.number, known, found)));
    filed.push({ id, blocks, screenshots });
  }
  return filed;
}
