import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { FormDialog } from "@/components/ui/form-dialog";
import type { Means } from "@/lib/domain/acceptance/plan";
import { StartFields } from "./start-fields";

type Props = { means: Means; sweep: boolean; likely: boolean; start: Action<FormData, null> };

export function StartRun({ means, sweep, likely, start }: Props) {
  const t = useTranslations("acceptance.start");
  const label = t(sweep ? "sweep" : "gate");
  return (
    <FormDialog
      button={{ label, variant: likely ? "primary" : "secondary" }}
      title={label}
      description={t("help")}
      submitLabel={t("send")}
      onSubmit={start}
    >
      <StartFields means={means} sweep={sweep} />
    </FormDialog>
  );
}
