import type { Gap } from "@/lib/domain/imports/report";
import type { Translator } from "./translator";

/** What a line of an import's report is about, and what became of that. */
export function describeGap(
  { cause, feature, gate, run, earned, lacking = [], results = [], words }: Gap,
  t: Translator,
) {
  const about = [
    feature && `#${feature}`,
    gate && t("imports.report.gate", { gate }),
    run !== undefined && t("imports.report.run", { run }),
    words,
  ];
  const steps = lacking.map((step) => t(`acceptance.steps.${step}`)).join(", ");
  const outcome = t(`imports.causes.${cause}`, { verdict: t(`acceptance.verdicts.${earned ?? "incomplete"}`) });
  return {
    about: about.filter(Boolean).join(" · "),
    outcome: [
      outcome,
      steps && t("imports.lacking", { steps }),
      ...results.map((result) => t("imports.result", { result })),
    ]
      .filter(Boolean)
      .join(" "),
  };
}
