import { useFormatter, useTranslations } from "next-intl";
import { Pager } from "@/components/ui/pager";
import { Time } from "@/components/ui/time";
import { NOTES_PER_PAGE } from "@/lib/domain/findings/board-view";
import { useBoard } from "./board-context";
import { Group } from "./group";
import { useWords } from "./use-words";

export function NotesGroup() {
  const t = useTranslations("board.notes");
  const formatter = useFormatter();
  const words = useWords();
  const { view, params, hrefWith } = useBoard();
  const { count, page, rows } = view.notes;
  if (count === 0) return null;
  const aside = <span className="text-muted text-xs">{formatter.number(count)}</span>;
  return (
    <Group title={t("title")} aside={aside} open={Boolean(params.notesPage || params.q)}>
      <ul className="divide-y">
        {rows.map(({ id, title, text, feature, filedBy, createdAt }) => (
          <li key={id} className="space-y-0.5 px-4 py-2.5">
            <p className="font-medium">{title}</p>
            {text && <p className="max-w-3xl whitespace-pre-wrap">{text}</p>}
            <p className="text-muted text-xs">
              {feature && `#${feature} · `}
              {words.name(filedBy)} · <Time value={createdAt} format="relative" />
            </p>
          </li>
        ))}
      </ul>
      <Pager
        page={page}
        size={NOTES_PER_PAGE}
        count={count}
        hrefOf={(notesPage) => hrefWith({ notesPage })}
        scroll={false}
      />
    </Group>
  );
}
