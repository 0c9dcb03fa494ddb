import { useTranslations } from "next-intl";
import { ButtonLink } from "./button-link";

type Props = { page: number; size: number; count: number; hrefOf(page: string): string; scroll?: boolean };

/** The foot of a list in numbered pages. */
export function Pager({ page, size, count, hrefOf, scroll }: Props) {
  const t = useTranslations("board.paging");
  if (count <= size) return null;
  const last = Math.min(page * size, count);
  const link = (to: number, label: string) => (
    <ButtonLink size="sm" href={hrefOf(String(to))} scroll={scroll} prefetch={false}>
      {label}
    </ButtonLink>
  );
  return (
    <div className="flex items-center gap-2 border-t px-4 py-2">
      <span className="grow text-muted">{t("range", { first: (page - 1) * size + 1, last, count })}</span>
      {page > 1 && link(page - 1, t("previous"))}
      {last < count && link(page + 1, t("next"))}
    </div>
  );
}
