"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { SaveForm } from "@/components/ui/save-form";
import { Textarea } from "@/components/ui/textarea";
import { useDraft } from "@/components/ui/use-draft";

type Props = { draftKey: string; saved: string; own: boolean; save: Action<string | null> };

export function SkillForm({ draftKey, saved, own, save }: Props) {
  const t = useTranslations("skills");
  const [text, setText, discard] = useDraft(draftKey, saved);
  return (
    <div className="flex flex-col gap-3">
      <SaveForm onSubmit={() => save(text)} onSuccess={discard}>
        <Field name="text" label={t("text")} hint={t("hint")}>
          <Textarea rows={10} className="font-mono" value={text} onChange={({ target }) => setText(target.value)} />
        </Field>
      </SaveForm>
      {own && (
        // The project's text stays in the box as a draft, so that one press does not lose it.
        <Form
          onSubmit={() => save(null)}
          onSuccess={() => setText(text)}
          submitLabel={t("reset")}
          submitVariant="secondary"
        />
      )}
    </div>
  );
}
