import { useTranslations } from "next-intl";
import { TurnButton } from "@/components/conversation/turn-button";
import type { Action } from "@/components/ui/action-result";
import { Notice } from "@/components/ui/notice";
import type { Budget } from "@/lib/domain/runs/budget";
import { Used } from "./budget";
import { BudgetDialog, type SetBudget } from "./budget-dialog";

type Props = { budget: Budget; donName: string; actions: { setBudget: SetBudget; cancel: Action<void> } | null };

export function Paused({ budget, donName, actions }: Props) {
  const t = useTranslations("runs.paused");
  return (
    <Notice tone="warning" title={t("title")}>
      <p>
        {t("text")} {!actions && t("onlyDon", { name: donName })}
      </p>
      <p className="mt-1 text-[0.8125rem] text-muted tabular-nums">
        <Used budget={budget} />
      </p>
      {actions && (
        <div className="mt-3 flex flex-wrap items-center gap-2">
          <BudgetDialog budget={budget} setBudget={actions.setBudget} />
          <TurnButton action={actions.cancel}>{t("cancel")}</TurnButton>
        </div>
      )}
    </Notice>
  );
}
