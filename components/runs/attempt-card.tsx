import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Fact } from "@/components/ui/fact";
import { Notice } from "@/components/ui/notice";
import { FAILURE_CODES, type FailureCode } from "@/lib/domain/runs/failure";
import type { AttemptOutcome, AttemptRecord } from "@/lib/domain/runs/run-record";
import { ActivityLine } from "./activity-line";
import { Duration, Facts, TokensFact } from "./run-facts";

const TONES = {
  running: "info",
  accepted: "success",
  "sent-back": "warning",
  paused: "warning",
  outdated: "neutral",
  failed: "danger",
} as const;

const isFailure = (outcome: AttemptOutcome): outcome is FailureCode => FAILURE_CODES.some((code) => code === outcome);

function ToolCalls({ toolCalls }: Pick<AttemptRecord, "toolCalls">) {
  const t = useTranslations("runs");
  return (
    <ol className="mt-1 divide-y rounded-md border text-[0.8125rem]">
      {toolCalls.map(({ tool, path, outcome, characters }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: calls are only added, at the end
        <li key={index} className="flex flex-wrap items-baseline gap-x-3 px-3 py-1.5">
          {t(`tool.${tool ?? "unknown"}`)}
          <span className="grow font-mono">{path}</span>
          {outcome === "refused" ? (
            <Badge plain tone="warning">
              {t("refused")}
            </Badge>
          ) : (
            <span className="text-muted">{t("characters", { count: characters })}</span>
          )}
        </li>
      ))}
    </ol>
  );
}

export function AttemptCard({ attempt }: { attempt: AttemptRecord }) {
  const t = useTranslations("runs");
  const cause = useTranslations("conversation.failure");
  const { number, outcome, model, calls, promptHash, toolCalls, brokenRules, activity, startedAt, endedAt } = attempt;
  const kind = isFailure(outcome) ? "failed" : outcome;
  return (
    <Card
      heading="h3"
      title={t("attempt", { number })}
      actions={<Badge tone={TONES[kind]}>{t(`outcome.${kind}`)}</Badge>}
    >
      <div className="flex flex-col gap-3">
        {activity && <ActivityLine activity={activity} />}
        {isFailure(outcome) && <p>{cause(outcome)}</p>}
        {outcome === "outdated" && <p>{t("discarded")}</p>}
        {brokenRules.length > 0 && (
          <p>
            {t("broke")} {brokenRules.map((code) => t(`rule.${code}`)).join(" ")}
          </p>
        )}
        {attempt.without.map((part) => (
          <Notice key={part}>{t(`without.${part}`)}</Notice>
        ))}
        <Facts>
          {model && <Fact label={t("fact.model")}>{model}</Fact>}
          {calls > 0 && <Fact label={t("fact.calls")}>{calls}</Fact>}
          {(endedAt || outcome === "running") && (
            <Fact label={t("fact.time")}>
              <Duration from={startedAt} to={endedAt} />
            </Fact>
          )}
          <TokensFact usage={attempt} />
          {promptHash && (
            <Fact wide label={t("fact.prompt")}>
              <span className="font-mono text-xs">{promptHash}</span>
            </Fact>
          )}
          {toolCalls.length > 0 && (
            <Fact wide label={t("toolCalls")}>
              <ToolCalls toolCalls={toolCalls} />
            </Fact>
          )}
        </Facts>
      </div>
    </Card>
  );
}
