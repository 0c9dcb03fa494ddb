import { clsx } from "clsx";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { type Budget, isSpent } from "@/lib/domain/runs/budget";
import { BudgetDialog, type SetBudget } from "./budget-dialog";

export function Used({ budget: { used, limit, estimated } }: { budget: Budget }) {
  const t = useTranslations("runs");
  return `${t("budget.used", { used, limit })}${estimated ? ` ${t("estimated")}` : ""}`;
}

/** For the heist's header. A heist that no model has worked on has nothing to say. */
export function BudgetLink({ budget, href }: { budget: Budget; href: string }) {
  if (budget.used === 0) return null;
  return (
    <>
      {" · "}
      <Link
        href={href}
        prefetch={false}
        className={clsx(
          "inline-block tabular-nums underline decoration-dotted underline-offset-2",
          isSpent(budget) && "text-warning",
        )}
      >
        <Used budget={budget} />
      </Link>
    </>
  );
}

export function BudgetCard({ budget, setBudget }: { budget: Budget; setBudget: SetBudget | null }) {
  const t = useTranslations("runs");
  const share = Math.min(1, budget.used / budget.limit);
  return (
    <Card title={t("budget.title")} actions={setBudget && <BudgetDialog budget={budget} setBudget={setBudget} />}>
      <p className="font-medium tabular-nums">
        <Used budget={budget} />
      </p>
      <div aria-hidden className="my-2 h-1.5 overflow-hidden rounded-full bg-line">
        <div className={clsx("h-full", share < 1 ? "bg-accent" : "bg-warning")} style={{ width: `${share * 100}%` }} />
      </div>
      {budget.paused && <p className="mb-1 font-medium text-warning">{t("paused.title")}</p>}
      <p className="text-[0.8125rem] text-muted">
        {t("budget.explained")} {budget.estimated && t("budget.estimatedWhy")}
      </p>
    </Card>
  );
}
