import { z } from "zod";
import { GATES } from "@/lib/domain/gates/gates";
import type { GatesView } from "@/lib/domain/gates/gates-view";
import { type GateState, importersOf } from "@/lib/domain/gates/standing";
import { describeShipping } from "@/lib/i18n/describe-shipping";
import { translator } from "@/lib/i18n/translator";
import { call, route } from "./http";
import { clip, print, printJson, printTable, type Style, styled } from "./output";
import { pagesOf } from "./pages";
import { type Common, heistOf, noProject } from "./subject";

const Heists = z.object({
  heists: z.array(z.object({ slug: z.string(), title: z.string(), phase: z.string(), status: z.string() })),
});
const Gates = z.object({ active: z.boolean(), closed: z.boolean(), don: z.string() });

// ASCII, since a Japanese terminal draws most symbols two columns wide.
const MARKS: Record<GateState, [mark: string, style: Style]> = {
  passed: ["P", "green"],
  checking: ["c", "cyan"],
  open: ["o", "bold"],
  returned: ["R", "red"],
  waiting: [".", "dim"],
  "not-applicable": ["-", "dim"],
};
const TITLE_COLUMNS = 28;

const t = translator("en");

function printMatrix({ features }: Pick<GatesView, "features">): void {
  printTable([
    ["FEATURE", "TITLE", GATES.map((gate) => String(gate).padStart(2)).join(" ")].map((name) => styled("dim", name)),
    ...features.map(({ slug, title, tie, gates }) => [
      `#${slug}`,
      clip(title, TITLE_COLUMNS),
      gates.map(({ state, tolerances, importedBy }) => {
        const mark = state === "passed" && importedBy ? "I" : MARKS[state][0];
        return styled(MARKS[state][1], ` ${mark}${tolerances > 0 ? "*" : " "}`);
      }),
      tie === "own" ? "" : styled("dim", t(`gates.${tie}`)),
    ]),
  ]);
}

export async function status({ project, heist, json }: Common & { heist?: string }): Promise<number> {
  const listed = [];
  for await (const page of pagesOf(route`/projects/${project}/heists`, Heists, { missing: noProject(project) })) {
    listed.push(...page.heists);
  }
  const heists = [];
  for (const slug of heist === undefined
    ? listed.filter((one) => one.status === "active").map((one) => one.slug)
    : [heist]) {
    const { path, missing } = heistOf(project, slug);
    const view = (await call(`${path}/gates`, Gates, { missing })) as GatesView;
    const { title = slug, phase = "", status = "" } = listed.find((one) => one.slug === slug) ?? {};
    const { features, next } = view;
    const summary = features.length === 0 && view.active ? t("clearance.no-features") : describeShipping(t, view);
    heists.push({ slug, title, phase, status, features, next, summary });
  }

  if (json) {
    printJson({ heists });
    return 0;
  }
  for (const one of heists) {
    print(
      styled("bold", one.title),
      styled("dim", `  ${one.slug}, ${one.status === "active" ? one.phase : one.status}`),
    );
    if (one.features.length > 0) printMatrix(one);
    print(one.summary);
    print();
  }
  if (heists.length === 0) print("No heist is active. Name another with --heist, or start one in the dashboard.");
  if (heists.some(({ features }) => features.length > 0)) {
    const legend = Object.entries(MARKS).map(([state, [mark]]) => `${mark} ${state.replace("-", " ")}`);
    const importers = importersOf(heists.flatMap(({ features }) => features)).join(", ");
    if (importers) legend.push(`I pass imported by ${importers}`);
    print(styled("dim", [...legend, "* rests on tolerances"].join("  ")));
  }
  return 0;
}
