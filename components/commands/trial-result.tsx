import { useTranslations } from "next-intl";
import { Each } from "@/components/conversation/each";
import { Notice } from "@/components/ui/notice";
import type { TestOutcome } from "@/lib/domain/commands/suite";
import type { TrialResult } from "@/lib/domain/commands/trial";

const MOST_NAMED = 10;

function Tests({ outcome, misplaced = [] }: { outcome: TestOutcome; misplaced?: string[] }) {
  const t = useTranslations("commands");
  const { green, fault, counts, failures } = outcome;
  return (
    <Notice tone={green ? "success" : "danger"} title={t(green ? "trial.green" : "trial.red")}>
      {fault && <p>{t(`fault.${fault}`)}</p>}
      {counts && <p>{t("trial.counts", { ...counts, failed: counts.failed + counts.errored })}</p>}
      <Each of={[...failures.map(({ name }) => name), ...misplaced].slice(0, MOST_NAMED)}>
        {(name) => <p className="font-mono text-xs/5">{name}</p>}
      </Each>
    </Notice>
  );
}

export function TrialOutcome({ result }: { result: TrialResult }) {
  const t = useTranslations("commands");
  if ("lost" in result) return <Notice tone="warning">{t("trial.lost")}</Notice>;
  if ("suite" in result) return <Tests outcome={result.suite} misplaced={result.suite.misplaced} />;
  const { environment, endToEnd } = result;
  return (
    <>
      <Notice
        tone={environment.ready ? "success" : "danger"}
        title={t(environment.ready ? "trial.ready" : "trial.notReady")}
      >
        <Each of={environment.missing}>
          {({ code, name, detail }) => (
            <div className="mb-1.5">
              <p>{t(`lack.${code}`, { name: name ?? "" })}</p>
              <p className="whitespace-pre-wrap font-mono text-xs/5">{detail.replace(/\n+/g, "\n")}</p>
            </div>
          )}
        </Each>
        {(["healthy", "signedIn"] as const).map(
          (key) =>
            environment[key].length > 0 && <p key={key}>{t(`trial.${key}`, { names: environment[key].join(", ") })}</p>,
        )}
      </Notice>
      {endToEnd && <Tests outcome={endToEnd} />}
    </>
  );
}
