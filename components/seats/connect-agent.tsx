import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import type { ShownOnce } from "@/components/ui/shown-fields";

type Props = {
  connect: Action<FormData, ShownOnce>;
  /** For an owner: offers to give the agent every seat, ticked or not. */
  everySeat?: { ticked: boolean };
};

/** Makes a `seat` token, and shows the one command that sets a coding agent to work with it. */
export function ConnectAgent({ connect, everySeat }: Props) {
  const mcp = useTranslations("mcp.connect");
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
      {everySeat && (
        <Checkbox
          name="everySeat"
          defaultChecked={everySeat.ticked}
          label={mcp("everySeat")}
          hint={mcp("everySeatHint")}
        />
      )}
    </FormDialog>
  );
}
