import { useEffect, useEffectEvent } from "react";
import { isComposing } from "@/components/ui/is-composing";

const TYPING = "input:not([type=checkbox]), textarea, select, [role=menu], [role=dialog] form";

export const rowLink = (key: string) => document.querySelector<HTMLElement>(`[data-finding="${CSS.escape(key)}"]`);

/** J and K move through the rows, or through the findings while one is open. `/` goes to the search. */
export function useBoardKeys(openKey: string | undefined, open: (key: string) => void) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return;
    if (event.target instanceof Element && event.target.closest(TYPING)) return;
    // The finding's own panel is not modal, so the keys work beside it.
    if (document.querySelector("[role=dialog][data-modal]")) return;
    if (event.key === "/") {
      event.preventDefault();
      return document.querySelector<HTMLElement>("[data-board-search]")?.focus();
    }
    const step = { j: 1, k: -1 }[event.key.toLowerCase()];
    if (!step) return;
    const rows = [...document.querySelectorAll<HTMLElement>("details[open] [data-finding]")];
    const at = rows.findIndex((row) =>
      openKey ? row.dataset.finding === openKey : row.closest("li")?.contains(document.activeElement),
    );
    const next = rows[at < 0 ? 0 : at + step];
    if (!openKey) return next?.focus();
    next?.scrollIntoView({ block: "nearest" });
    if (next?.dataset.finding) open(next.dataset.finding);
  });

  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
