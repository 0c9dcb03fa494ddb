"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Markdown } from "@/components/ui/markdown";
import { Textarea } from "@/components/ui/textarea";
import type { AuditView } from "@/lib/domain/audit/audit-view";
import { outputOf } from "@/lib/domain/audit/draft";
import { type AuditOutput, type AuditVerdict, gapsIn, RULINGS } from "@/lib/domain/audit/result";
import { CheckFields } from "./check-fields";
import { PATHS } from "./finding-fields";
import { FindingLink } from "./finding-link";
import { useAuditDraft } from "./use-audit-draft";

type Props = {
  project: string;
  audit: AuditView;
  draftKey: string;
  record: Action<AuditOutput, { verdict: AuditVerdict }>;
};

export function AuditForm({ project, audit, draftKey, record }: Props) {
  const t = useTranslations("audit");
  const draft = useAuditDraft(draftKey);
  const { skill, required, earlier, blindSpots, files } = audit;
  const checks = skill.checks.filter(({ id }) => required.includes(id));
  const { output, nameOf } = outputOf(draft.values, { ...audit, skill: { ...skill, checks } });
  const gaps = gapsIn(output, { checks: required, earlier: earlier.map(({ key }) => key), blindSpots });

  async function send() {
    const result = await record(output);
    // After an incomplete audit, the next one of the same code starts from these answers.
    if (result.ok && result.value.verdict !== "incomplete") draft.discard();
    return result.ok ? result : { ...result, field: result.field && nameOf(result.field) };
  }

  return (
    <Form
      onSubmit={send}
      // The verdict and the way on are at the top of a long page.
      onSuccess={() => window.scrollTo(0, 0)}
      submitLabel={t(gaps.length > 0 ? "form.recordIncomplete" : "form.record")}
      submitVariant={gaps.length > 0 ? "secondary" : "primary"}
      secondary={<p className="mr-auto text-muted">{t("form.left", { count: gaps.length })}</p>}
    >
      {earlier.length > 0 && (
        <Card flush title={t("earlier")}>
          <div className="divide-y">
            {earlier.map((finding) => {
              const { key, status, evidence } = finding;
              const rulings = RULINGS.filter((ruling) => ruling !== "resolved" || status !== "open");
              const hint = status === "open" && t("form.unclaimed");
              return (
                <div key={key} className="flex flex-col gap-2 p-4">
                  <FindingLink project={project} finding={finding} />
                  <p className="wrap-anywhere whitespace-pre-wrap text-[0.8125rem] text-muted">{evidence}</p>
                  <Field group hideLabel name={`${key}.ruling`} label={t("form.ruling", { key })} hint={hint}>
                    <div className="flex flex-wrap gap-x-5">
                      {rulings.map((ruling) => (
                        <Checkbox
                          key={ruling}
                          label={t(`rulings.${ruling}`)}
                          {...draft.choice(`${key}.ruling`, ruling)}
                        />
                      ))}
                    </div>
                  </Field>
                  {draft.values[`${key}.ruling`] && (
                    <Field name={`${key}.reason`} label={t("form.reason", { key })}>
                      <Textarea required rows={1} {...draft.field(`${key}.reason`)} />
                    </Field>
                  )}
                </div>
              );
            })}
          </div>
        </Card>
      )}
      <Card flush title={t("checks")} description={checks.length === 0 && t("form.unchanged")}>
        {checks.length > 0 && (
          <div className="divide-y *:p-4">
            {skill.guidance && (
              <div>
                <Markdown>{skill.guidance}</Markdown>
              </div>
            )}
            {checks.map((check) => (
              <div key={check.id}>
                <CheckFields check={check} draft={draft} />
              </div>
            ))}
          </div>
        )}
      </Card>
      {blindSpots.length > 0 && (
        <Card title={t("examined")} description={t("form.examinedHelp")}>
          <div className="wrap-anywhere flex flex-col gap-3">
            {blindSpots.map(({ kind, subject }) => (
              <Field key={subject} label={t(`gaps.${kind}`, { subject })}>
                <Textarea rows={1} {...draft.field(`examined ${subject}`)} />
              </Field>
            ))}
          </div>
        </Card>
      )}
      <datalist id={PATHS}>
        {files.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </Form>
  );
}
