import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { Fact } from "@/components/ui/fact";
import { Time } from "@/components/ui/time";
import type { RunRecord } from "@/lib/domain/runs/run-record";
import { AttemptCard } from "./attempt-card";
import { Duration, Facts, RunStatus, TokensFact } from "./run-facts";

export function RunDetails({ run }: { run: RunRecord }) {
  const t = useTranslations("runs");
  const words = useTranslations("conversation");
  const seats = useTranslations("seats.waiting");
  const verifier = useTranslations("verifier");
  const repositories = useTranslations("repositories");
  const { role, status, seat, model, holder, failure, createdAt, endedAt, attempts } = run;
  return (
    <>
      <Card title={t("heading", { role: words(`role.${role}`) })} actions={<RunStatus status={status} />}>
        {failure && (
          <p className="wrap-anywhere mb-3">
            {words(`failure.${failure.code}`)} <span className="font-mono text-muted text-xs">{failure.detail}</span>
          </p>
        )}
        <Facts>
          {seat && (
            <Fact label={t("fact.seat")}>
              {model ?? holder ?? words(`seat.${seat}`)}
              {run.freshContext && ` · ${seats("notEnforced")}`}
              {run.readOnly && ` · ${verifier("readOnly")}`}
            </Fact>
          )}
          <Fact label={t("fact.started")}>
            <Time value={createdAt} className="whitespace-normal!" />
          </Fact>
          <Fact label={t("fact.time")}>
            <Duration from={createdAt} to={endedAt} />
          </Fact>
          <TokensFact usage={run} />
          {run.snapshot.length > 0 && (
            <Fact wide label={repositories("snapshot")}>
              {run.snapshot.map(({ name, branch, commit }) => (
                <p key={name}>
                  {name} · {branch} · <span className="font-mono text-xs">{commit}</span>
                </p>
              ))}
            </Fact>
          )}
        </Facts>
      </Card>
      {attempts.map((attempt) => (
        <AttemptCard key={attempt.number} attempt={attempt} />
      ))}
      {attempts.some(({ brokenRules, toolCalls }) => brokenRules.length + toolCalls.length > 0) && (
        <p className="text-[0.8125rem] text-muted">{t("withheld")}</p>
      )}
    </>
  );
}
