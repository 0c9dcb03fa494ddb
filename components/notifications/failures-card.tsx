"use client";

import { MailCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Row, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { FailedNotification } from "@/lib/domain/notifications/notice";
import { describeFault } from "@/lib/i18n/describe-fault";

type Retry = Action<string>;

function FailureRow({ failure, retry }: { failure: FailedNotification; retry: Retry }) {
  const all = useTranslations();
  const t = useTranslations("notifications.failures");
  const hydrated = useHydrated();
  const { run, pending, error } = useAction(retry);
  const { id, kind, channel, to, attempts, createdAt, nextAttemptAt } = failure;
  const [retried, setRetried] = useState(false);
  const name = t(channel, { kind: all(`notifications.names.${kind}`), to });
  const detail = (
    <>
      <span className="wrap-anywhere block text-fg">{describeFault(all, failure)}</span>
      <Time value={createdAt} /> · {t("attempts", { count: attempts })}
      {nextAttemptAt && <> · {t.rich("next", { time: () => <Time value={nextAttemptAt} /> })}</>}
      <span role="status" className="block text-danger">
        {error?.message ?? (retried && !pending && t("again"))}
      </span>
    </>
  );
  return (
    <Row title={<span className="wrap-anywhere">{name}</span>} detail={detail}>
      {!nextAttemptAt && <Badge tone="danger">{t("givenUp")}</Badge>}
      <Button
        size="sm"
        aria-label={t("retryOf", { name })}
        pending={pending}
        disabled={!hydrated}
        data-waiting=""
        onClick={async () => setRetried((await run(id)).ok)}
      >
        {t("retry")}
      </Button>
    </Row>
  );
}

type Props = { failures: FailedNotification[]; failureCount: number; retry: Retry };

export function FailuresCard({ failures, failureCount, retry }: Props) {
  const t = useTranslations("notifications.failures");
  const more = failureCount - failures.length;
  return (
    <Card flush title={t("title")} description={t("description")}>
      {failures.length === 0 ? (
        <EmptyState icon={MailCheck} title={t("none")} />
      ) : (
        <Rows>
          {failures.map((failure) => (
            <FailureRow key={failure.id} failure={failure} retry={retry} />
          ))}
        </Rows>
      )}
      {more > 0 && <p className="border-t px-4 py-2.5 text-muted">{t("more", { count: more })}</p>}
    </Card>
  );
}
