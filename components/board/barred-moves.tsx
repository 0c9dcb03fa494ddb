import { useTranslations } from "next-intl";
import type { Refusal } from "@/lib/domain/refusal";

type Props<Move> = { label: string; moves: { move: Move; obstacle: Refusal | null }[]; nameOf: (move: Move) => string };

/** The moves that this person may not make, with those that share a reason on one line. */
export function BarredMoves<Move>({ label, moves, nameOf }: Props<Move>) {
  const t = useTranslations();
  const barred = new Map<string, string[]>();
  for (const { move, obstacle } of moves) {
    if (!obstacle) continue;
    const why = t(`refusals.${obstacle.code}`, obstacle.values);
    barred.set(why, [...(barred.get(why) ?? []), nameOf(move)]);
  }
  return (
    <ul aria-label={label} className="space-y-1 text-[0.8125rem] text-muted empty:hidden">
      {[...barred].map(([why, names]) => (
        <li key={why}>
          <span className="font-medium">{names.join(" · ")}</span> — {why}
        </li>
      ))}
    </ul>
  );
}
