import { useTranslations } from "next-intl";
import { RESULT_TONES } from "@/components/audit/result-tones";
import { Each } from "@/components/conversation/each";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { scenarioId } from "@/lib/domain/acceptance/demands";
import type { Target } from "@/lib/domain/acceptance/items";
import type { StepView } from "@/lib/domain/acceptance/view";
import { Printed } from "./printed";
import { useItemWords } from "./use-item-words";

const LIST = "flex flex-col gap-3 whitespace-pre-wrap";

/** What a reviewer, a token or a person handed in, and what it left out. */
export function JudgedEvidence({ step, targets }: { step: StepView; targets: Target[] }) {
  const t = useTranslations("acceptance");
  const results = useTranslations("audit.results");
  const wordsOf = useItemWords();
  const { answers = [], scenarios = [], gaps = [], coverage, scanned, consoleErrors = [] } = step.result;
  const names = new Map([
    ...step.items.map((item) => [item.id, wordsOf(item).title] as const),
    ...targets.map(({ id, feature, text }) => [id, `#${feature} · ${text}`] as const),
  ]);
  const nameOf = (id: string) => names.get(id) ?? id;
  return (
    <>
      {gaps.length > 0 && (
        <Notice tone="warning" title={t("gapsTitle")}>
          <Each of={gaps} className="list-disc space-y-0.5 pl-4">
            {({ kind, subject }) =>
              t(`gaps.${kind}`, {
                subject: ["role", "outage", "still-down", "unscanned-role"].includes(kind) ? subject : nameOf(subject),
              })
            }
          </Each>
        </Notice>
      )}
      {coverage && step.name === "review" && (
        <p>
          {t("coverage", {
            roles: coverage.signedIn.join(", ") || t("nobody"),
            flows: Object.keys(coverage.flows).length,
            down: coverage.seenDown.join(", ") || t("nobody"),
          })}
        </p>
      )}
      {scanned && <p>{t("axePages", { count: scanned.length })}</p>}
      <div className="empty:hidden">
        {scenarios.length > 0 && (
          <Disclosure summary={t("scenarioList", { count: scenarios.length })}>
            <Each of={scenarios} className={LIST}>
              {({ covers, steps, expected }, index) => (
                <>
                  <p className="font-medium">{`${scenarioId(index)} · ${expected}`}</p>
                  <p>{steps}</p>
                  <p className="text-[0.8125rem] text-muted">{t("covers", { names: covers.map(nameOf).join("; ") })}</p>
                </>
              )}
            </Each>
          </Disclosure>
        )}
        {answers.length > 0 && (
          <Disclosure summary={t("answerList", { count: answers.length })} open={step.status === "lacked"}>
            <Each of={answers} className={LIST}>
              {({ id, result, evidence, findings }) => (
                <>
                  <p className="flex justify-between gap-3 font-medium">
                    {nameOf(id)}
                    <Badge plain tone={RESULT_TONES[result]}>
                      {results(result)}
                    </Badge>
                  </p>
                  <p>{evidence ?? findings.map(({ title }) => title).join("\n")}</p>
                </>
              )}
            </Each>
          </Disclosure>
        )}
        {consoleErrors.length > 0 && (
          <Disclosure summary={t("capture.console")}>
            <Printed label={t("capture.console")}>
              {consoleErrors.map(({ path, text }) => `${path}  ${text}`).join("\n")}
            </Printed>
          </Disclosure>
        )}
      </div>
    </>
  );
}
