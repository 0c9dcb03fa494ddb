"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Textarea } from "@/components/ui/textarea";
import { useDraft } from "@/components/ui/use-draft";

export function AskDrafter({ scope, ask }: { scope: string; ask: Action<string, null> }) {
  const t = useTranslations("contract");
  const [request, setRequest, discard] = useDraft(`${scope}:amendment`);

  async function send() {
    const result = await ask(request);
    if (result.ok) discard();
    return result;
  }

  return (
    <FormDialog
      button={{ label: t("action.ask"), size: "sm" }}
      title={t("action.ask")}
      description={t("ask.description")}
      submitLabel={t("ask.send")}
      onSubmit={send}
    >
      <Field name="request" label={t("ask.label")}>
        <Textarea rows={4} value={request} onChange={({ target }) => setRequest(target.value)} />
      </Field>
    </FormDialog>
  );
}
