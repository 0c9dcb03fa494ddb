import { GATES } from "@/lib/domain/gates/gates";
import type { FeatureRow, ReturnPath } from "@/lib/domain/gates/gates-view";

/** A cell's size in pixels, which the grid keeps to so that the arrows can be drawn without measuring. */
export const CELL = { width: 48, height: 56 };

/** Room after the last gate, whose stage has a name wider than its one cell. */
export const TAIL = 36;

/** How far from a cell's middle its button ends, and where the lane above it runs. */
const EDGE = 15;
const LANE = 25;

type Props = { features: FeatureRow[]; returns: ReturnPath[] };

/** Arrows run in the gaps between cells. The list below the grid says the same in words. */
export function ReturnArrows({ features, returns }: Props) {
  const [width, height] = [GATES.length * CELL.width, features.length * CELL.height];
  const middleOf = (slug: string | null) => (features.findIndex((row) => row.slug === slug) + 0.5) * CELL.height;
  const arrows = returns.flatMap(({ fromFeature, fromGate, feature, gate }) => {
    const [fromY, toY, toX] = [middleOf(fromFeature), middleOf(feature), (gate - 0.5) * CELL.width];
    if (fromY < 0 || (fromFeature === feature && fromGate === gate)) return [];
    // Found in a feature but at no one gate, it starts at the end of that feature's row.
    const gap = fromGate ? (fromGate - 1) * CELL.width : width - 3;
    const start = fromGate ? gap + CELL.width / 2 - EDGE : gap;
    return [`M${start} ${fromY}H${Math.max(gap, 2)}V${toY - LANE}H${toX}V${toY - EDGE}m-4 -4l4 4l4 -4`];
  });
  return (
    <svg
      aria-hidden
      width={width}
      height={height}
      className="pointer-events-none absolute bottom-0 text-danger"
      style={{ right: TAIL }}
    >
      <path
        d={[...new Set(arrows)].join("")}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
    </svg>
  );
}
