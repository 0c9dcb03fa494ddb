import { useTranslations } from "next-intl";
import type { Item } from "@/lib/domain/acceptance/items";

/** An item as a reader meets it. A skill's checks and the scenarios bring their own words. */
export function useItemWords() {
  const t = useTranslations("acceptance.items");
  return ({ id, kind, title, detail, feature }: Item) => {
    if (kind === "check") return { id, title, criteria: detail };
    if (kind === "scenario") return { id, title: `${id} · #${feature} · ${title}`, criteria: detail };
    return {
      id,
      title: title ? `${t(`${kind}.title`)} (${title})` : t(`${kind}.title`),
      criteria: t(`${kind}.detail`),
    };
  };
}
