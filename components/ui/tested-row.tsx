"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Action } from "./action-result";
import { Button } from "./button";
import { Notice } from "./notice";
import { useAction } from "./use-action";
import { useHydrated } from "./use-hydrated";

export type TestReport = { works: boolean; title: string; text?: string };
type Props = { name: string; detail: string; badges?: ReactNode; test: Action<void, TestReport>; children?: ReactNode };

/** Something that can be tested, its buttons, and below them what its test found. */
export function TestedRow({ name, detail, badges, test, children }: Props) {
  const t = useTranslations("common");
  const hydrated = useHydrated();
  const { run, pending, error } = useAction(test);
  const [report, setReport] = useState<TestReport | null>(null);

  async function press() {
    setReport(null);
    const result = await run();
    if (result.ok) setReport(result.value);
  }

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-2.5">
      <div className="wrap-anywhere min-w-0 grow basis-56">
        <p className="font-medium">{name}</p>
        <p className="text-[0.8125rem] text-muted">{detail}</p>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {badges}
        <Button
          size="sm"
          aria-label={t("testOf", { name })}
          pending={pending}
          disabled={!hydrated}
          data-waiting=""
          onClick={press}
        >
          {t("test")}
        </Button>
        {children}
      </div>
      {(report || error) && (
        <Notice className="w-full" tone={report?.works ? "success" : "danger"} title={report?.title}>
          {report?.text ?? error?.message}
        </Notice>
      )}
    </li>
  );
}
