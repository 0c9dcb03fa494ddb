"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { SaveForm } from "@/components/ui/save-form";

type Props = { branch: string; base: string | null; save: Action<FormData> };

const AS_TYPED = { autoComplete: "off", autoCapitalize: "none", spellCheck: false } as const;

export function BranchForm({ branch, base, save }: Props) {
  const t = useTranslations("audit.panel");
  return (
    <SaveForm onSubmit={save}>
      <Field name="branch" label={t("branch")}>
        <Input {...AS_TYPED} defaultValue={branch} />
      </Field>
      <Field optional name="base" label={t("base")} hint={t("baseHint")}>
        <Input {...AS_TYPED} defaultValue={base ?? ""} />
      </Field>
    </SaveForm>
  );
}
