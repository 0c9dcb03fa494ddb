import { useTranslations } from "next-intl";
import { ActivityLine } from "@/components/runs/activity-line";
import { OpenRun } from "@/components/runs/run-link";
import type { Action } from "@/components/ui/action-result";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import type { Turn } from "@/lib/domain/conversation/turn";
import { FAILURE_CODES } from "@/lib/domain/runs/failure";
import type { Activity } from "@/lib/domain/runs/trace";
import { Byline } from "./byline";
import { Elapsed } from "./elapsed";
import { TurnButton } from "./turn-button";

type WorkingProps = {
  turn: Extract<Turn, { state: "working" }>;
  progress: { since: Date; lastOutcome: string | null; activity: Activity | null } | null;
  cancel: Action<void> | null;
};

export function Working({ turn: { speaker, task }, progress, cancel }: WorkingProps) {
  const t = useTranslations("conversation");
  const cancelLabel = useTranslations("common")("cancel");
  const fault = FAILURE_CODES.find((code) => code === progress?.lastOutcome);
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-xl border bg-surface p-4 shadow-card">
      <Spinner className="text-accent" />
      <div className="min-w-0 grow basis-48">
        <p className="font-medium">
          {t(`working.${speaker.role === "orchestrator" ? (task ?? "judge") : speaker.role}`)}
        </p>
        {progress?.activity && <ActivityLine activity={progress.activity} />}
        <Byline speaker={speaker} />
        {progress?.lastOutcome === "sent-back" && <p className="text-warning text-xs">{t("working.repairing")}</p>}
        {fault && <p className="text-warning text-xs">{t("working.retrying", { cause: t(`failure.${fault}`) })}</p>}
      </div>
      {progress && <Elapsed since={progress.since} label={t("working.elapsed")} />}
      {cancel && (
        <TurnButton size="sm" action={cancel}>
          {cancelLabel}
        </TurnButton>
      )}
    </div>
  );
}

type StalledProps = {
  turn: Extract<Turn, { state: "stalled" }>;
  donName: string;
  actions: { retry: Action<void>; skip: Action<void> } | null;
};

export function Stalled({ turn: { speaker, failure, maySkip }, donName, actions }: StalledProps) {
  const t = useTranslations("conversation");
  const tryAgain = useTranslations("common")("tryAgain");
  const role = t(`role.${speaker.role}`);
  return (
    <Notice tone={failure ? "danger" : "neutral"} title={t(failure ? "stalled.failed" : "stalled.cancelled", { role })}>
      <p>
        {failure && t(`failure.${failure.code}`)} {t("stalled.kept")}{" "}
        {!actions && t("stalled.onlyDon", { name: donName })} <OpenRun runId={speaker.runId} />
      </p>
      {failure?.detail && (
        <p className="mt-1 text-[0.8125rem] text-muted">
          {t("stalled.detail")} <span className="font-mono">{failure.detail}</span>
        </p>
      )}
      {actions && (
        <div className="mt-3 flex flex-wrap items-center gap-2">
          <TurnButton variant="primary" action={actions.retry}>
            {tryAgain}
          </TurnButton>
          {maySkip && <TurnButton action={actions.skip}>{t("stalled.skip")}</TurnButton>}
        </div>
      )}
    </Notice>
  );
}
