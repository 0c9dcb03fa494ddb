import Link from "next/link";
import { useTranslations } from "next-intl";
import { Elapsed } from "@/components/conversation/elapsed";
import type { Action } from "@/components/ui/action-result";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { SubmitButton } from "@/components/ui/submit-button";
import { FAILURE_CODES } from "@/lib/domain/runs/failure";
import { isUnderWay, type RunRecord } from "@/lib/domain/runs/run-record";
import { waitsForSeat } from "@/lib/domain/seats/seat";
import { ActivityLine } from "./activity-line";

type Props = {
  project: string;
  run: RunRecord;
  /** What it is doing, the title over a failure, and what to say once it is accepted. */
  words: { doing: string; failed: string; done: string };
  cancel: Action<FormData> | null;
};

/** How an errand stands, wherever its subject is shown. */
export function ErrandState({ project, run, words, cancel }: Props) {
  const t = useTranslations();
  const { id, heist, status, failure, attempts, seat, model, holder } = run;
  const open = (
    <Link href={`/p/${project}/h/${heist}/runs/${id}`} prefetch={false} className="link whitespace-nowrap">
      {t("runs.open")}
    </Link>
  );
  if (failure) {
    return (
      <Notice tone="danger" title={words.failed}>
        <p>
          {t(`conversation.failure.${failure.code}`)} {open}
        </p>
        {failure.detail && <p className="wrap-anywhere mt-1 text-[0.8125rem] text-muted">{failure.detail}</p>}
      </Notice>
    );
  }
  if (!isUnderWay(run)) {
    return (
      <p className="text-muted">
        {status === "cancelled" ? t("runs.errand.cancelled") : words.done} {open}
      </p>
    );
  }

  const last = attempts.findLast(({ outcome }) => outcome !== "running")?.outcome;
  const fault = FAILURE_CODES.find((code) => code === last);
  const activity = attempts.at(-1)?.activity;
  const waits = waitsForSeat(run);
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-lg border bg-subtle p-3">
      {status !== "paused" && !waits && <Spinner className="text-accent" />}
      <div className="wrap-anywhere min-w-0 grow basis-40">
        <p role="status" className="font-medium">
          {waits
            ? t("runs.errand.waiting", { name: holder ?? t(`conversation.seat.${seat ?? "agent"}`) })
            : words.doing}
        </p>
        {activity && <ActivityLine activity={activity} />}
        {status === "paused" && <p className="text-warning text-xs">{t("runs.errand.paused")}</p>}
        {last === "sent-back" && <p className="text-warning text-xs">{t("conversation.working.repairing")}</p>}
        {fault && (
          <p className="text-warning text-xs">
            {t("conversation.working.retrying", { cause: t(`conversation.failure.${fault}`) })}
          </p>
        )}
        <p className="text-muted text-xs">
          {model} {open}
        </p>
      </div>
      <Elapsed since={run.createdAt} label={t("conversation.working.elapsed")} />
      {cancel && (
        <Form onSubmit={cancel}>
          <SubmitButton size="sm" variant="secondary">
            {t("runs.paused.cancel")}
          </SubmitButton>
        </Form>
      )}
    </div>
  );
}
