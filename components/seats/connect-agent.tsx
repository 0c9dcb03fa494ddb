import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { FormDialog, type ShownOnce } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";

/** Makes a `seat` token, and shows the one command that sets a coding agent to work with it. */
export function ConnectAgent({ connect }: { connect: Action<FormData, ShownOnce> }) {
  const t = useTranslations("seats.connect");
  return (
    <FormDialog
      button={{ label: t("title"), size: "sm" }}
      title={t("title")}
      description={t("description")}
      submitLabel={t("submit")}
      onSubmit={connect}
    >
      <Field name="name" label={t("name")} hint={t("nameHint")}>
        <Input required autoComplete="off" defaultValue={t("defaultName")} />
      </Field>
    </FormDialog>
  );
}
