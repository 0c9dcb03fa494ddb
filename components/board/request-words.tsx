import { useTranslations } from "next-intl";
import { Time } from "@/components/ui/time";
import type { RequestView } from "@/lib/domain/tolerance/tolerance";
import { useWords } from "./use-words";

export function RequestWords({ request }: { request: RequestView }) {
  const t = useTranslations("board");
  const words = useWords();
  return (
    <div className="space-y-1 rounded-lg border border-warning-line bg-warning-soft px-3 py-2.5">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3 font-medium">
        {t("panel.request", { name: words.name(request.by) })}
        <Time value={request.at} format="relative" className="font-normal text-muted text-xs" />
      </p>
      <p className="whitespace-pre-wrap">{request.reason}</p>
      {request.control && <p className="whitespace-pre-wrap">{t("history.control", { control: request.control })}</p>}
    </div>
  );
}
