import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { type Budget, MOST_BUDGET } from "@/lib/domain/runs/budget";

export type SetBudget = Action<FormData, null>;

export function BudgetDialog({ budget, setBudget }: { budget: Budget; setBudget: SetBudget }) {
  const t = useTranslations("runs.budget");
  const { used, limit, paused } = budget;
  const label = t(paused ? "raise" : "change");
  const offered = paused ? Math.min(MOST_BUDGET, limit * (Math.floor(used / limit) + 1)) : limit;
  return (
    <FormDialog
      button={{ label, variant: paused ? "primary" : undefined }}
      title={label}
      description={t("explained")}
      submitLabel={t("save")}
      onSubmit={setBudget}
    >
      <Field name="tokens" label={t("field")} hint={t("used", { used, limit })}>
        <Input type="number" required defaultValue={offered} className="tabular-nums" />
      </Field>
    </FormDialog>
  );
}
