"use client";

import { clsx } from "clsx";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "@/components/board/use-words";
import { TONES } from "@/components/ui/tone";
import { useHydrated } from "@/components/ui/use-hydrated";
import { GATES, type Gate, STAGES, type Stage } from "@/lib/domain/gates/gates";
import type { FeatureRow } from "@/lib/domain/gates/gates-view";
import type { GateState } from "@/lib/domain/gates/standing";
import { type Cell, cellId, gatesHref, type HeistPlace } from "./gates-address";
import { CELL, TAIL } from "./return-arrows";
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

function cellClass(state: GateState, imported: boolean, open: boolean): string {
  const { text, box } = TONES[STATE_LOOKS[state].tone];
  const frame = imported ? IMPORTED_LOOK : state === "not-applicable" ? "border-transparent" : box;
  return clsx("gate-cell", text, frame, open && "ring-2 ring-accent");
}

/** The words for a cell. They are put together once for each gate and state, with a gap for the feature. */
function useCellWords() {
  const t = useTranslations("gates");
  const words = useWords();
  const GAP = "\uFFFC";
  const known = new Map<string, string>();
  return (feature: string, gate: Gate, state: GateState, count: number) => {
    const key = `${gate} ${state} ${count}`;
    let label = known.get(key);
    if (label === undefined) {
      const said = t("cell", { feature: GAP, gate: words.gate(gate), state: t(`states.${state}`) });
      label = count > 0 ? `${said} · ${t("tolerances", { count })}` : said;
      known.set(key, label);
    }
    return label.replace(GAP, feature);
  };
}

type Row = Omit<FeatureRow, "gates"> & {
  states: GateState[];
  tolerances: number[];
  importers: Partial<Record<Gate, string>>;
};
type Props = { place: HeistPlace; rows: Row[]; start: Cell; open: Cell | null; children: ReactNode };

/**
 * Features down and gates across, with `children` drawn over them. It is one tab stop, and the arrow keys move within it.
 * There are hundreds of cells, so each is a plain link, they share their icons, and the browser adds their tooltips.
 */
export function GateGrid({ place, rows: features, start, open, children }: Props) {
  const router = useRouter();
  const hydrated = useHydrated();
  const cellWords = useCellWords();
  const t = useTranslations("gates");
  const board = useTranslations("board");
  const words = useWords();
  const [focused, setFocused] = useState<Cell | null>(null);
  const stop = cellId(focused && features.some(({ slug }) => slug === focused.feature) ? focused : start);

  // A narrow screen shows few gates, so it begins at the one that matters.
  const scroller = useRef<HTMLDivElement>(null);
  const [firstGate] = useState(start.gate);
  useEffect(() => {
    scroller.current?.scrollTo({ left: (firstGate - 3) * CELL.width });
  }, [firstGate]);

  function move(event: KeyboardEvent, row: number, number: number) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [feature, gate] = [features[row + step[0]]?.slug, GATES[number - 1 + step[1]]];
    if (feature && gate) document.getElementById(cellId({ feature, gate }))?.focus();
  }

  function follow(event: MouseEvent, href: string) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.push(href, { scroll: false });
  }

  return (
    <div ref={scroller} className="isolate scroll-pl-32 overflow-x-auto">
      <div className="relative" style={{ minWidth: GATES.length * CELL.width + TAIL + 120 }}>
        <svg aria-hidden className="absolute size-0">
          {Object.entries(STATE_LOOKS).map(([state, { icon: Icon }]) => (
            <symbol key={state} id={`gate-${state}`} viewBox="0 0 24 24">
              <Icon strokeWidth={2.5} />
            </symbol>
          ))}
        </svg>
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
          <tbody className="[&_td]:border-t [&_td]:p-0">
            {features.map(({ slug: feature, title, tie, states, tolerances, importers }, row) => (
              <tr key={feature} style={{ height: CELL.height }}>
                <th scope="row" title={title} className={clsx(NAME_COLUMN, "border-t font-normal")}>
                  <span className="block truncate font-medium">#{feature}</span>
                  <span className="block truncate text-muted text-xs">{tie === "own" ? title : t(tie)}</span>
                </th>
                {GATES.map((gate) => {
                  const [state = "waiting", count = 0] = [states[gate - 1], tolerances[gate - 1]];
                  const [id, href] = [cellId({ feature, gate }), gatesHref(place, { feature, gate })];
                  const importer = importers[gate];
                  const said = cellWords(feature, gate, state, count);
                  const label = importer ? `${said} · ${t("importedBy", { name: importer })}` : said;
                  return (
                    <td
                      key={gate}
                      style={tailOf(gate) ? { paddingRight: TAIL } : undefined}
                      className={STAGE_STARTS.includes(gate) ? "border-l" : undefined}
                    >
                      <a
                        id={id}
                        href={href}
                        tabIndex={id === stop ? 0 : -1}
                        aria-label={label}
                        title={hydrated ? label : undefined}
                        onClick={(event) => follow(event, href)}
                        onFocus={() => setFocused({ feature, gate })}
                        onKeyDown={(event) => move(event, row, gate)}
                        className={cellClass(state, Boolean(importer), open !== null && id === cellId(open))}
                      >
                        <svg aria-hidden>
                          <use href={`#gate-${state}`} />
                        </svg>
                        {count > 0 && (count > 9 ? "9+" : count)}
                      </a>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        {children}
      </div>
    </div>
  );
}
