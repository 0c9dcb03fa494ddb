import { useTranslations } from "next-intl";
import type { Activity } from "@/lib/domain/runs/trace";

export function ActivityLine({ activity }: { activity: Activity }) {
  const t = useTranslations("runs.activity");
  const reading = activity.doing === "reading" ? activity : null;
  const doing = activity.doing === "reading" ? activity.tool : activity.doing;
  return (
    <p className="wrap-anywhere text-[0.8125rem] text-muted">
      {t(doing)} {reading?.path && <span className="font-mono">{reading.path}</span>}
    </p>
  );
}
