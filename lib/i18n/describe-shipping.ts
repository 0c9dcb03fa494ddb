import { missingFrom } from "@/lib/domain/acceptance/closing";
import type { GatesView } from "@/lib/domain/gates/gates-view";
import type { Translator } from "./translator";

type Standing = Pick<GatesView, "active" | "closed" | "next" | "don" | "closing">;

/** One sentence: whether a heist may ship, what is next and whose it is. */
export function describeShipping(t: Translator, { active, closed, next, don, closing }: Standing): string {
  if (closed) return t("gates.ship.closed");
  if (active && next) return t("gates.ship.no", { ...next, don, name: t(`board.gates.${next.gate}`) });
  if (!active || !closing) return t("gates.ship.inactive");
  const [missing] = missingFrom(closing);
  const sweep = closing.sweep.state.replace("-", "_");
  return missing ? t("gates.ship.almost", { missing, sweep }) : t("gates.ship.yes", { don });
}
