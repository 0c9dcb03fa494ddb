import { Check, CircleDot, Dot, Minus, Search, Undo2 } from "lucide-react";

/** Each state has a shape of its own. In the order of the legend. */
export const STATE_LOOKS = {
  passed: { tone: "success", icon: Check },
  checking: { tone: "warning", icon: Search },
  open: { tone: "info", icon: CircleDot },
  returned: { tone: "danger", icon: Undo2 },
  waiting: { tone: "neutral", icon: Dot },
  "not-applicable": { tone: "neutral", icon: Minus },
} as const;

/** An imported pass or mark is only an outline, since nothing here stands behind it. */
export const IMPORTED_LOOK = "border-current border-dashed";
