"use client";

import { CircleCheck, OctagonX } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Kbd } from "@/components/ui/kbd";
import { Notice } from "@/components/ui/notice";
import type { BoardView } from "@/lib/domain/findings/board-view";
import type { BoardActions, Place } from "./board-actions";
import { type BoardParams, boardHref } from "./board-address";
import { BoardContext } from "./board-context";
import { BoardFilters } from "./board-filters";
import { EmptyBoard } from "./empty-board";
import { FileButtons } from "./file-buttons";
import { FindingPanel } from "./finding-panel";
import { GateGroup } from "./gate-group";
import { ImportScan } from "./import-scan";
import { NotesGroup } from "./notes-group";
import { SelectionBar } from "./selection-bar";
import { useBoardKeys } from "./use-board-keys";
import { useSelection } from "./use-selection";

function Summary({ totals: { open, gates, tolerated }, baseline }: Pick<BoardView, "totals" | "baseline">) {
  const scans = useTranslations("scans");
  const t = useTranslations("board");
  const [Icon, colour] = open > 0 ? [OctagonX, "text-danger"] : [CircleCheck, "text-success"];
  return (
    <p role="status" className="flex grow gap-2 font-semibold text-base">
      <Icon aria-hidden className={`h-lh w-4.5 ${colour}`} />
      <span>
        {open > 0 ? t("summary.blocked", { open, gates }) : t("summary.clear")}
        {tolerated > 0 && (
          <span className="font-normal text-muted">
            {" "}
            · <span className="whitespace-nowrap">{t("counts.tolerated", { count: tolerated })}</span>
          </span>
        )}
        {baseline ? (
          <span className="font-normal text-muted">
            {" "}
            · <span className="whitespace-nowrap">{scans("inBaseline", { count: baseline })}</span>
          </span>
        ) : null}
      </span>
    </p>
  );
}

type Props = {
  place: Place;
  view: BoardView;
  params: BoardParams;
  actions: BoardActions;
  /** Goes in the open finding's panel. */
  children?: ReactNode;
};

export function Board({ place, view, params: loaded, actions, children }: Props) {
  const t = useTranslations("board");
  const router = useRouter();
  const [params, showParams] = useOptimistic(loaded);
  const selection = useSelection(view.groups, loaded);
  const hrefWith = (changes: BoardParams) => boardHref(place, { ...params, ...changes });
  const go = (changes: BoardParams) =>
    startTransition(() => {
      showParams({ ...params, ...changes });
      router.replace(hrefWith(changes), { scroll: false });
    });
  useBoardKeys(view.finding ? params.finding : undefined, (finding) => go({ finding }));

  return (
    <BoardContext value={{ place, view, actions, params, hrefWith, go }}>
      <div className="flex flex-col gap-4">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-3">
          <Summary totals={view.totals} baseline={view.baseline} />
          {view.mayFile && (
            <FileButtons>
              {(view.mayImportBaseline || (view.mayImport && view.features.names.length > 0)) && <ImportScan />}
            </FileButtons>
          )}
        </div>
        {view.waiting && (
          <Notice
            tone="warning"
            title={t(view.waiting.second ? "waiting.second" : "waiting.title", { finding: view.waiting.key })}
            action={
              <ButtonLink size="sm" href={hrefWith({ finding: view.waiting.key })} scroll={false} prefetch={false}>
                {t("waiting.review")}
              </ButtonLink>
            }
          />
        )}
        {loaded.finding && !view.finding && <Notice>{t("empty.noSuchFinding", { finding: loaded.finding })}</Notice>}
        {(view.features.names.length > 0 || view.baseline !== null) && <BoardFilters />}
        {view.groups.map((group) => (
          <GateGroup key={group.gate} group={group} selection={selection} />
        ))}
        {view.groups.length === 0 && (
          <Card flush>
            <EmptyBoard />
          </Card>
        )}
        <NotesGroup />
        {view.groups.length > 0 && (
          <p className="pointer-coarse:hidden text-muted text-xs max-md:hidden">
            {t.rich("keys", { key: (name) => <Kbd>{name}</Kbd> })}
          </p>
        )}
        {selection.chosen.length > 0 && <SelectionBar selection={selection} />}
      </div>
      {view.finding && params.finding && <FindingPanel finding={view.finding}>{children}</FindingPanel>}
    </BoardContext>
  );
}
