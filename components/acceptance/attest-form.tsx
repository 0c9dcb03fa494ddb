"use client";

import { useTranslations } from "next-intl";
import { CheckFields } from "@/components/audit/check-fields";
import { FindingLink } from "@/components/audit/finding-link";
import { useAuditDraft } from "@/components/audit/use-audit-draft";
import { Each } from "@/components/conversation/each";
import type { Action } from "@/components/ui/action-result";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Markdown } from "@/components/ui/markdown";
import { Textarea } from "@/components/ui/textarea";
import { type Answers, gapsIn } from "@/lib/domain/acceptance/answers";
import { answersOf, suggestedFor } from "@/lib/domain/acceptance/draft";
import type { Awaited } from "@/lib/domain/acceptance/view";
import { useItemWords } from "./use-item-words";

type Props = { project: string; awaited: Awaited; feature: string; draftKey: string; attest: Action<Answers> };

/** A person does a step from the same skill that a model would be given. */
export function AttestForm({ project, awaited, feature, draftKey, attest }: Props) {
  const t = useTranslations("acceptance.form");
  const wordsOf = useItemWords();
  const draft = useAuditDraft(draftKey);
  const { guidance, targets, items, returnable, tolerated } = awaited;
  const { given, nameOf } = answersOf(draft.values, awaited, feature);
  const left = gapsIn(given, awaited).length;

  async function send() {
    const result = await attest(given);
    if (result.ok && left === 0) draft.discard();
    return result.ok ? result : { ...result, field: result.field && nameOf(result.field) };
  }

  return (
    <Form
      onSubmit={send}
      submitLabel={t(left > 0 ? "sendIncomplete" : "send")}
      submitVariant={left > 0 ? "secondary" : "primary"}
      secondary={<p className="mr-auto text-muted">{t("left", { count: left })}</p>}
    >
      <p className="text-muted">{t("help")}</p>
      {guidance && <Markdown headingLevel={4}>{guidance}</Markdown>}
      {tolerated.length > 0 && (
        <Disclosure summary={t("tolerated", { count: tolerated.length })}>
          <Each of={tolerated}>{(finding) => <FindingLink project={project} finding={finding} />}</Each>
        </Disclosure>
      )}
      <div className="divide-y border-y *:py-4">
        {targets.map((target) => {
          const { id, kind, text } = target;
          const { steps, expected } = suggestedFor(target, awaited);
          return (
            <div key={id}>
              <Field group label={t(`target.${kind}`, { feature: target.feature, text })}>
                <div className="grid gap-3 sm:grid-cols-2">
                  <Field name={`${id}.steps`} label={t("steps")}>
                    <Textarea rows={2} {...draft.field(`${id}.steps`, steps)} />
                  </Field>
                  <Field name={`${id}.expected`} label={t("expected")}>
                    <Textarea rows={2} {...draft.field(`${id}.expected`, expected)} />
                  </Field>
                </div>
              </Field>
            </div>
          );
        })}
        {items.map((item) => (
          <div key={item.id}>
            <CheckFields
              check={wordsOf(item)}
              draft={draft}
              results={item.results}
              returnTo={{ features: returnable, usual: item.feature ?? feature }}
            />
          </div>
        ))}
      </div>
    </Form>
  );
}
