"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { useAction } from "@/components/ui/use-action";
import type { Verification } from "@/lib/domain/ledger/verification";
import { describeFailure } from "@/lib/i18n/describe-failure";
import { entryHref } from "./history-address";

function Outcome({ project, result: { failure, entries, rows, keptAt } }: { project: string; result: Verification }) {
  const t = useTranslations("ledger.verification");
  const anywhere = useTranslations();
  if (!failure) {
    return (
      <Notice tone="success" title={t("intact")}>
        <p>{t("counts", { entries, rows })}</p>
        {keptAt !== null && <p className="mt-1">{t("kept", { sequence: String(keptAt) })}</p>}
      </Notice>
    );
  }
  const show = failure.sequence !== null && (
    <ButtonLink size="sm" href={entryHref(project, failure.sequence)}>
      {t("show")}
    </ButtonLink>
  );
  return (
    <Notice tone="danger" title={t(failure.cause === "kept-head-missing" ? "unmatched" : "broken")} action={show}>
      <p>{describeFailure(anywhere, failure)}</p>
      <p className="mt-1">{t("brokenHelp")}</p>
    </Notice>
  );
}

/** Verifies once when it appears, and not with each refresh of the page, since that reads the whole ledger. */
export function VerificationCard({
  project,
  verify,
}: {
  project: string;
  verify: Action<string | null, Verification>;
}) {
  const t = useTranslations("ledger.verification");
  const [result, setResult] = useState<Verification | null>(null);
  const { run, error, clear } = useAction(verify);
  const start = useEffectEvent(() =>
    run(null).then(
      (first) => first.ok && setResult(first.value),
      () => {},
    ),
  );
  useEffect(() => void start(), []);

  function verifyAgain(form: FormData) {
    clear();
    return verify(String(form.get("head")).trim() || null);
  }

  return (
    <Card title={t("title")} description={t("covers")}>
      <div className="flex flex-col gap-4">
        {result && <Outcome project={project} result={result} />}
        {!result && error && <Notice tone="danger">{error.message}</Notice>}
        {!result && !error && (
          <p role="status" className="flex items-center gap-2 text-muted">
            <Spinner /> {t("checking")}
          </p>
        )}
        {result && <CopyField label={t("head")} value={result.head} hint={t("headHint")} />}
        <Form onSubmit={verifyAgain} onSuccess={setResult} submitLabel={t("verify")} submitVariant="secondary">
          <Field name="head" label={t("keptLabel")} optional>
            <Input autoComplete="off" spellCheck={false} className="font-mono" />
          </Field>
        </Form>
      </div>
    </Card>
  );
}
