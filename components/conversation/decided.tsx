import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import type { Entry } from "@/lib/domain/conversation/timeline";
import { VerdictBadge } from "./verdict-card";

/** The answers and the verdict of one Grilling, at a glance. */
export function Decided({ entries }: { entries: Entry[] }) {
  const t = useTranslations("conversation");
  const rows = entries.flatMap((entry) => {
    const key = entry.sequence;
    if (entry.type === "verdict")
      return { key, about: t("verdict.title"), said: <VerdictBadge result={entry.verdict.result} /> };
    if (entry.type !== "exchange" || entry.number === null) return [];
    const { optionId, text, unknown } = entry.answers.at(-1) ?? {};
    const label = entry.card.options.find(({ id }) => id === optionId)?.label ?? text;
    return { key, about: entry.card.prompt, said: unknown ? <Badge tone="warning">{t("decided.open")}</Badge> : label };
  });
  return (
    <Card title={t("decided.title")}>
      {rows.length === 0 ? (
        <p className="text-[0.8125rem] text-muted">{t("decided.empty")}</p>
      ) : (
        <dl className="wrap-anywhere flex flex-col gap-2.5 text-[0.8125rem]">
          {rows.map(({ key, about, said }) => (
            <div key={key}>
              <dt className="line-clamp-2 text-muted text-xs">{about}</dt>
              <dd className="line-clamp-2 font-medium">{said}</dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}
