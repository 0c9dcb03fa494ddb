import { useFormatter, useTranslations } from "next-intl";
import type { Gate } from "@/lib/domain/gates/gates";
import { isErrandRole } from "@/lib/domain/runs/errand";
import type { Signature } from "@/lib/domain/signature";
import type { ToleranceView } from "@/lib/domain/tolerance/tolerance";

/** The phrases that the board's parts share. */
export function useWords() {
  const t = useTranslations("board");
  const second = useTranslations("register.second");
  const all = useTranslations();
  const formatter = useFormatter();
  return {
    gate: (gate: Gate) => t("gate", { gate, name: t(`gates.${gate}`) }),
    /** A day of the project's calendar is the same day wherever it is read. */
    day: (day: string) =>
      formatter.dateTime(new Date(day), { year: "numeric", month: "short", day: "numeric", timeZone: "UTC" }),
    deciders: ({ decidedBy, firstBy }: Pick<ToleranceView, "decidedBy" | "firstBy">) =>
      firstBy ? second("both", { first: firstBy.name, second: decidedBy.name }) : decidedBy.name,
    name: ({ kind, name }: Signature) => {
      if (kind === "agent" && (isErrandRole(name) || name === "acceptance" || name === "import"))
        return all("ledger.agent", { name: all(`conversation.role.${name}`) });
      return kind === "token" ? t("token", { name }) : name;
    },
  };
}
