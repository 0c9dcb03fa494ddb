"use client";

import { useTranslations } from "next-intl";
import { DocumentField } from "@/components/shell/document-field";
import type { Action } from "@/components/ui/action-result";
import { Notice } from "@/components/ui/notice";
import { SaveForm } from "@/components/ui/save-form";
import { useDraft } from "@/components/ui/use-draft";

type Props = { draftKey: string; saved: string; save: Action<string>; readUpload: Action<FormData, string> };

export function ConstitutionForm({ draftKey, saved, save, readUpload }: Props) {
  const t = useTranslations("settings.constitution");
  const [text, setText, discard] = useDraft(draftKey, saved);
  return (
    <SaveForm onSubmit={() => save(text)} onSuccess={discard}>
      <DocumentField
        name="constitution"
        label={t("label")}
        hint={t("hint")}
        placeholder={t("placeholder")}
        value={text}
        onChange={setText}
        readUpload={readUpload}
      />
      {text !== saved && <Notice tone="neutral">{t("unsaved")}</Notice>}
    </SaveForm>
  );
}
