import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button-link";
import { useBoard } from "./board-context";

type Props = { param: "page" | "notesPage"; page: number; size: number; count: number };

export function Pager({ param, page, size, count }: Props) {
  const t = useTranslations("board.paging");
  const { hrefWith } = useBoard();
  if (count <= size) return null;
  const last = Math.min(page * size, count);
  const link = (to: number, label: string) => (
    <ButtonLink size="sm" href={hrefWith({ [param]: String(to) })} scroll={param === "page"} prefetch={false}>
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
