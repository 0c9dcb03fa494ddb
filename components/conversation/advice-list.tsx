import { MessageSquare } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Advice } from "@/lib/domain/questions/advice";
import type { CardOption } from "@/lib/domain/questions/card";

export function AdviceList({ advice, options }: { advice: Advice[]; options: CardOption[] }) {
  const t = useTranslations("help.advice");
  return advice.map(({ colleagueId, colleagueName: name, note, optionId, text, givenAt }) => {
    const label = options.find(({ id }) => id === optionId)?.label;
    return (
      <div key={colleagueId} className="wrap-anywhere flex gap-2 rounded-lg bg-subtle px-3 py-2">
        <MessageSquare aria-hidden className="h-lh w-4 shrink-0 text-muted" />
        <div className="min-w-0 whitespace-pre-wrap">
          {note && <p className="text-[0.8125rem] text-muted">{t("asked", { name, note })}</p>}
          {(label || text) && (
            <p className="font-medium">{label ? t("wouldChoose", { name, label }) : t("says", { name })}</p>
          )}
          {text && <p>{text}</p>}
          {!givenAt && <p className="text-muted">{t("noReply", { name })}</p>}
        </div>
      </div>
    );
  });
}
