"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { SaveForm } from "@/components/ui/save-form";
import { Textarea } from "@/components/ui/textarea";
import { useDraft } from "@/components/ui/use-draft";

export function PathRulesForm({ draftKey, saved, save }: { draftKey: string; saved: string; save: Action<string> }) {
  const t = useTranslations("scans.paths");
  const [text, setText, discard] = useDraft(draftKey, saved);
  return (
    <SaveForm onSubmit={() => save(text)} onSuccess={discard}>
      <Field name="rules" label={t("label")} hint={t("hint")}>
        <Textarea
          rows={6}
          spellCheck={false}
          className="font-mono"
          placeholder={"src/export/ #export\n**/*.sql #schema"}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
    </SaveForm>
  );
}
