import Link from "next/link";
import { useTranslations } from "next-intl";
import { Pager } from "@/components/ui/pager";
import { type BoardView, ROWS_PER_PAGE, sizeOf } from "@/lib/domain/findings/board-view";
import { useBoard } from "./board-context";
import { FindingLine } from "./finding-line";
import { GateCounts } from "./gate-counts";
import { Group } from "./group";
import type { Selection } from "./use-selection";
import { useWords } from "./use-words";

export function GateGroup({ group, selection }: { group: BoardView["groups"][number]; selection: Selection }) {
  const t = useTranslations("board.paging");
  const words = useWords();
  const { view, params, hrefWith } = useBoard();
  const count = sizeOf(group);
  return (
    <Group open title={words.gate(group.gate)} aside={<GateCounts counts={group} />}>
      <ul className="divide-y">
        {group.findings.map((finding) => (
          <FindingLine key={finding.id} finding={finding} selection={selection} />
        ))}
      </ul>
      {params.gate && (
        <Pager page={view.page} size={ROWS_PER_PAGE} count={count} hrefOf={(page) => hrefWith({ page })} />
      )}
      {!params.gate && count > group.findings.length && (
        <p className="border-t px-4 py-2.5">
          <Link href={hrefWith({ gate: String(group.gate), page: "" })} prefetch={false} className="link">
            {t("all", { count })}
          </Link>
        </p>
      )}
    </Group>
  );
}
