"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, useState } from "react";
import { useWords } from "@/components/board/use-words";
import { TONES } from "@/components/ui/tone";
import { GATES, STAGES, type Stage } from "@/lib/domain/gates/gates";
import type { GatesView } from "@/lib/domain/gates/gates-view";
import { type Cell, cellId, gatesHref, type HeistPlace } from "./gates-address";
import { CELL, ReturnArrows, TAIL } from "./return-arrows";
import { IMPORTED_LOOK, STATE_LOOKS } from "./state-look";

const STEPS: Record<string, [rows: number, gates: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const STAGE_STARTS: number[] = Object.values(STAGES).map(([first]) => first);
const NAME_COLUMN = "sticky left-0 z-1 bg-surface px-3 text-left sm:px-4";

const tailOf = (gate: number) => (gate === GATES.length ? TAIL : 0);

type Props = Pick<GatesView, "features" | "returns"> & { place: HeistPlace; start: Cell; open: Cell | null };

/** Features down and gates across. It is one tab stop, and the arrow keys move within it. */
export function GateGrid({ place, features, returns, start, open }: Props) {
  const t = useTranslations("gates");
  const board = useTranslations("board");
  const words = useWords();
  const [focused, setFocused] = useState<Cell | null>(null);
  const stop = cellId(focused && features.some(({ slug }) => slug === focused.feature) ? focused : start);

  function move(event: KeyboardEvent, row: number, number: number) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [feature, gate] = [features[row + step[0]]?.slug, GATES[number - 1 + step[1]]];
    if (feature && gate) document.getElementById(cellId({ feature, gate }))?.focus();
  }

  return (
    <div className="isolate scroll-pl-32 overflow-x-auto">
      <div className="relative" style={{ minWidth: GATES.length * CELL.width + TAIL + 120 }}>
        <table aria-label={t("title")} className="w-full table-fixed border-separate border-spacing-0">
          <colgroup>
            <col />
            {GATES.map((gate) => (
              <col key={gate} style={{ width: CELL.width + tailOf(gate) }} />
            ))}
          </colgroup>
          <thead className="text-muted text-xs">
            <tr>
              <th rowSpan={2} scope="col" className={clsx(NAME_COLUMN, "pb-2 align-bottom font-medium")}>
                {t("feature")}
              </th>
              {(Object.keys(STAGES) as Stage[]).map((stage) => (
                <th
                  key={stage}
                  colSpan={STAGES[stage].length}
                  scope="colgroup"
                  title={board(`stages.${stage}`)}
                  className="truncate border-l pt-2 pl-2 text-left font-medium"
                >
                  {board(`stages.${stage}`)}
                </th>
              ))}
            </tr>
            <tr>
              {GATES.map((gate) => (
                <th
                  key={gate}
                  scope="col"
                  title={words.gate(gate)}
                  style={{ paddingRight: tailOf(gate) }}
                  className={clsx("py-2 font-normal tabular-nums", STAGE_STARTS.includes(gate) && "border-l")}
                >
                  {gate}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {features.map(({ slug: feature, title, tie, gates }, row) => (
              <tr key={feature} style={{ height: CELL.height }}>
                <th scope="row" title={title} className={clsx(NAME_COLUMN, "border-t font-normal")}>
                  <span className="block truncate font-medium">#{feature}</span>
                  <span className="block truncate text-muted text-xs">{tie === "own" ? title : t(tie)}</span>
                </th>
                {gates.map(({ number: gate, state, tolerances, importedBy }) => {
                  const { tone, icon: Icon } = STATE_LOOKS[state];
                  const id = cellId({ feature, gate });
                  const said = t("cell", { feature, gate: words.gate(gate), state: t(`states.${state}`) });
                  const rests = tolerances > 0 && t("tolerances", { count: tolerances });
                  const label = [said, rests, importedBy && t("importedBy", { name: importedBy })]
                    .filter(Boolean)
                    .join(" · ");
                  return (
                    <td
                      key={gate}
                      style={{ paddingRight: tailOf(gate) }}
                      className={clsx("border-t p-0", STAGE_STARTS.includes(gate) && "border-l")}
                    >
                      <Link
                        id={id}
                        href={gatesHref(place, { feature, gate })}
                        scroll={false}
                        prefetch={false}
                        tabIndex={id === stop ? 0 : -1}
                        aria-label={label}
                        title={label}
                        onFocus={() => setFocused({ feature, gate })}
                        onKeyDown={(event) => move(event, row, gate)}
                        className={clsx(
                          "mx-auto flex size-7.5 items-center justify-center rounded-md border text-xs hover:border-line-strong",
                          TONES[tone].text,
                          importedBy
                            ? IMPORTED_LOOK
                            : state === "not-applicable"
                              ? "border-transparent"
                              : TONES[tone].box,
                          open && id === cellId(open) && "ring-2 ring-accent",
                        )}
                      >
                        <Icon aria-hidden className="size-3.5 shrink-0" strokeWidth={2.5} />
                        {tolerances > 0 && (tolerances > 9 ? "9+" : tolerances)}
                      </Link>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        <ReturnArrows features={features} returns={returns} />
      </div>
    </div>
  );
}
