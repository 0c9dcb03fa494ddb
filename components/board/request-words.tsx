import { useTranslations } from "next-intl";
import { Time } from "@/components/ui/time";
import type { RequestView } from "@/lib/domain/tolerance/tolerance";
import { useMotionWords } from "./use-motion-words";

export function RequestWords({ request }: { request: RequestView }) {
  const t = useTranslations("board");
  const second = useTranslations("register.second");
  const values = useMotionWords(request);
  return (
    <div className="space-y-1 rounded-lg border border-warning-line bg-warning-soft px-3 py-2.5">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3 font-medium">
        {request.motion ? second("proposes", values) : t("panel.request", values)}
        <Time value={request.at} format="relative" className="font-normal text-muted text-xs" />
      </p>
      <p className="whitespace-pre-wrap">{request.reason}</p>
      {request.control && <p className="whitespace-pre-wrap">{t("history.control", { control: request.control })}</p>}
    </div>
  );
}
