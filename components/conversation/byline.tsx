import { useTranslations } from "next-intl";
import type { Speaker } from "@/lib/domain/conversation/timeline";

/** The role, and the seat that filled it. */
export function Byline({ speaker: { role, seat, model } }: { speaker: Speaker }) {
  const t = useTranslations("conversation");
  return (
    <span className="wrap-anywhere font-normal text-muted text-xs">
      {t(`role.${role}`)}
      {seat && ` · ${model ?? t(`seat.${seat}`)}`}
    </span>
  );
}
