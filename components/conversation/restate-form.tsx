"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { DocumentField } from "@/components/shell/document-field";
import type { Action } from "@/components/ui/action-result";
import { ButtonLink } from "@/components/ui/button-link";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { useDraft } from "@/components/ui/use-draft";

export type Restatement = { title: string; objective: string; dossier: string };

type Props = {
  stored: Restatement;
  scope: string;
  backHref: string;
  restate: Action<Restatement>;
  readUpload: Action<FormData, string>;
};

export function RestateForm({ stored, scope, backHref, restate, readUpload }: Props) {
  const t = useTranslations("conversation.edit");
  const cancel = useTranslations("common")("cancel");
  const router = useRouter();
  const [title, setTitle, discardTitle] = useDraft(`${scope}:title`, stored.title);
  const [objective, setObjective, discardObjective] = useDraft(`${scope}:objective`, stored.objective);
  const [dossier, setDossier, discardDossier] = useDraft(`${scope}:dossier`, stored.dossier);

  function discard() {
    for (const one of [discardTitle, discardObjective, discardDossier]) one();
  }

  return (
    <Form
      onSubmit={() => restate({ title, objective, dossier })}
      onSuccess={() => {
        discard();
        router.push(backHref);
      }}
      submitLabel={t("save")}
      secondary={
        <ButtonLink href={backHref} onClick={discard}>
          {cancel}
        </ButtonLink>
      }
    >
      <Field name="objective" label={t("objective")}>
        <Textarea value={objective} onChange={({ target }) => setObjective(target.value)} />
      </Field>
      <Field name="title" label={t("heistTitle")}>
        <Input value={title} onChange={({ target }) => setTitle(target.value)} />
      </Field>
      <DocumentField
        name="dossier"
        label={t("dossier")}
        hint={t("dossierHint")}
        optional
        value={dossier}
        onChange={setDossier}
        readUpload={readUpload}
      />
    </Form>
  );
}
