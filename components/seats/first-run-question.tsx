"use client";

import { useTranslations } from "next-intl";
import { type ComponentProps, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { ShownFields, type ShownOnce } from "@/components/ui/shown-fields";
import { ModelFields } from "./model-fields";

const KINDS = ["model", "agent", "checklist"] as const;

export type FirstRunReport = { title: string; text: string; shown?: ShownOnce };

type Props = ComponentProps<typeof ModelFields> & { asked: boolean; answer: Action<FormData, FirstRunReport> };

/** Asked until it is answered, and in nobody's way. It stays mounted so that it can say what the answer did. */
export function FirstRunQuestion({ asked, answer, offeredKeys }: Props) {
  const t = useTranslations("seats.first");
  const [kind, setKind] = useState<string | null>(null);
  const [report, setReport] = useState<FirstRunReport | null>(null);
  if (report) {
    return (
      <div ref={(box) => box?.focus()} tabIndex={-1} className="flex flex-col gap-4 outline-none">
        <Notice tone="success" title={report.title}>
          {report.text}
        </Notice>
        {report.shown && (
          <Card>
            <div className="flex flex-col gap-4">
              <ShownFields shown={report.shown} />
            </div>
          </Card>
        )}
      </div>
    );
  }
  if (!asked) return null;
  return (
    <Card title={t("title")} description={t("description")}>
      <Form onSubmit={answer} onSuccess={setReport} submitLabel={kind && t(kind === "model" ? "testAndUse" : "use")}>
        <Field name="kind" label={t("title")} group hideLabel>
          <div className="grid gap-x-6 sm:grid-cols-3">
            {KINDS.map((one) => (
              <Checkbox
                key={one}
                type="radio"
                value={one}
                label={t(one)}
                hint={t(`${one}Hint`)}
                onChange={() => setKind(one)}
              />
            ))}
          </div>
        </Field>
        {kind === "model" && (
          <div className="grid gap-4 sm:grid-cols-2">
            <ModelFields offeredKeys={offeredKeys} />
          </div>
        )}
      </Form>
    </Card>
  );
}
