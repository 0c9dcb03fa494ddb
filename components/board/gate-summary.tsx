import Link from "next/link";
import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import type { GateCount } from "@/lib/domain/findings/board-view";
import type { Place } from "./board-actions";
import { boardHref } from "./board-address";
import { GateCounts } from "./gate-counts";
import { useWords } from "./use-words";

/** The board in small, for the side of another page. */
export function GateSummary({ place, groups }: { place: Place; groups: GateCount[] }) {
  const t = useTranslations("board.byGate");
  const words = useWords();
  return (
    <Card flush title={t("title")} aria-label={t("title")}>
      {groups.length === 0 ? (
        <p className="px-4 py-3 text-muted">
          {t("none")}{" "}
          <Link href={boardHref(place)} className="link">
            {t("open")}
          </Link>
        </p>
      ) : (
        <ul className="p-1.5">
          {groups.map((counts) => (
            <li key={counts.gate}>
              <Link
                href={boardHref(place, { gate: String(counts.gate) })}
                prefetch={false}
                className="flex flex-wrap items-baseline justify-between gap-x-3 rounded-md px-2.5 py-2 hover:bg-subtle"
              >
                <span>{words.gate(counts.gate)}</span> <GateCounts counts={counts} />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
