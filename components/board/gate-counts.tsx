import { useTranslations } from "next-intl";
import type { GateCount } from "@/lib/domain/findings/board-view";

export function GateCounts({ counts }: { counts: GateCount }) {
  const t = useTranslations("board.counts");
  const kinds = (["open", "tolerated", "closed"] as const).filter((kind) => counts[kind] > 0);
  return (
    <span className="text-muted text-xs">{kinds.map((kind) => t(kind, { count: counts[kind] })).join(" · ")}</span>
  );
}
