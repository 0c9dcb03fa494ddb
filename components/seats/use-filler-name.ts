import { useTranslations } from "next-intl";
import type { Filler } from "@/lib/domain/seats/seat";

export function useFillerName() {
  const t = useTranslations("conversation.seat");
  return ({ kind, name }: Pick<Filler, "kind" | "name">) => name ?? t(kind);
}
