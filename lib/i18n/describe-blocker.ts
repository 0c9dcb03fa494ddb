import type { Blocker } from "@/lib/domain/gates/clearance";
import type { Translator } from "./translator";

export function describeBlocker(t: Translator, blocker: Blocker): string {
  const values: Record<string, string | number> = { ...blocker };
  if ("state" in blocker) values.state = blocker.state.replace("-", "_");
  if ("gate" in blocker) {
    values.name = t(`board.gates.${blocker.gate}`);
    values.remedy = t("clearance.remedy", { gate: String(blocker.gate) });
  }
  return t(`clearance.${blocker.code}`, values);
}
