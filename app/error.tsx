"use client";

import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { buttonClass } from "@/components/ui/button-class";
import { MessagePage } from "@/components/ui/message-page";

export type ErrorPageProps = { error: Error & { digest?: string }; retry: () => void };

export default function ErrorPage({ error, retry }: ErrorPageProps) {
  const t = useTranslations("common");
  return (
    <MessagePage
      title={t("error.title")}
      description={t("error.description")}
      footnote={error.digest && t("error.reference", { digest: error.digest })}
    >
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
