"use client";

import { useTranslations } from "next-intl";
import { useEffect } from "react";
import { untilBack, useAway } from "@/components/shell/away";
import { Button } from "@/components/ui/button";
import { buttonClass } from "@/components/ui/button-class";
import { MessagePage } from "@/components/ui/message-page";
import { Spinner } from "@/components/ui/spinner";
import { isMarkedOutage } from "@/lib/domain/outage";

export type ErrorPageProps = { error: Error & { digest?: string }; retry: () => void };

const RETRY_MS = 500;

export default function ErrorPage({ error, retry }: ErrorPageProps) {
  const t = useTranslations("common");
  const outage = isMarkedOutage(error);
  const away = useAway() ?? (outage ? "database" : null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: A retry that fails brings a new error, and a new wait.
  useEffect(() => {
    let timer: number | undefined;
    let shown = true;
    void untilBack().then((wasAway) => {
      if (shown && (wasAway || outage)) timer = window.setTimeout(retry, wasAway ? 0 : RETRY_MS);
    });
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, [error]);

  if (away) {
    return (
      <MessagePage title={t(`away.${away}.title`)} description={t("away.description")}>
        <title>{t(`away.${away}.title`)}</title>
        <p role="status" data-away-page className="flex items-center gap-2 text-muted text-sm">
          <Spinner />
          {t("away.waiting")}
        </p>
      </MessagePage>
    );
  }
  return (
    <MessagePage
      title={t("error.title")}
      description={t("error.description")}
      footnote={error.digest && t("error.reference", { digest: error.digest })}
    >
      <title>{t("error.title")}</title>
      <Button variant="primary" onClick={() => retry()}>
        {t("tryAgain")}
      </Button>
      {/* A full load, since the router's own state may be what broke. */}
      <a href="/" className={buttonClass()}>
        {t("goHome")}
      </a>
    </MessagePage>
  );
}
