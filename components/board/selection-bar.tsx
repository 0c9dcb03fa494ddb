import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import { useAction } from "@/components/ui/use-action";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import { isStanding } from "@/lib/domain/findings/finding";
import { useBoard } from "./board-context";
import { fetchMatches } from "./fetch-matches";
import { AssignTogether, DecideTogether, RequestTogether } from "./selection-forms";
import type { Selection } from "./use-selection";

const isBlocking = (row: FindingRow) => isStanding(row) && !row.tolerance;

export function SelectionBar({ selection }: { selection: Selection }) {
  const t = useTranslations("board");
  const { place, params, view } = useBoard();
  const { chosen, requestable, offered, matches } = selection;
  const { run, pending, error } = useAction(() => fetchMatches(place, params));
  const someUnseen = view.groups.some(({ open, findings }) => open > findings.filter(isBlocking).length);
  async function chooseMatches() {
    const found = await run(null);
    if (found.ok) selection.chooseMatches(found.value);
  }
  return (
    <div className="sticky bottom-4 z-1 mx-auto flex flex-wrap items-center justify-center gap-2 rounded-lg border bg-raised py-2 pr-2 pl-4 shadow-overlay">
      <span role="status" className="font-medium">
        {t(matches?.more ? "selection.first" : "selection.count", { count: chosen.length })}
      </span>
      {!matches && chosen.length < offered.length && (
        <Button size="sm" variant="ghost" onClick={selection.chooseShown}>
          {t("selection.all", { count: offered.length })}
        </Button>
      )}
      {someUnseen && (
        <Button size="sm" variant="ghost" onClick={chooseMatches}>
          {pending && <Spinner />}
          {t("selection.matching")}
        </Button>
      )}
      <Button size="sm" variant="ghost" onClick={selection.clear}>
        {t("selection.clear")}
      </Button>
      <div className="flex flex-wrap justify-center gap-2">
        {view.mayFile && (
          <Dialog
            title={t("selection.assign.title", { count: chosen.length })}
            description={t("selection.assign.description")}
            trigger={<Button size="sm">{t("selection.assign.button")}</Button>}
          >
            <AssignTogether selection={selection} />
          </Dialog>
        )}
        {view.mayFile && requestable.length > 0 && (
          <Dialog
            title={t("selection.request.title", { count: requestable.length })}
            description={t("selection.request.description")}
            trigger={<Button size="sm">{t("moves.request.button")}</Button>}
          >
            <RequestTogether selection={selection} />
          </Dialog>
        )}
        {view.terms && (
          <Dialog
            wide
            title={t("selection.title", { count: chosen.length })}
            description={t("moves.tolerate.description")}
            trigger={
              <Button size="sm" variant="primary">
                {t("selection.decide")}
              </Button>
            }
          >
            <DecideTogether selection={selection} terms={view.terms} />
          </Dialog>
        )}
      </div>
      {error && (
        <p role="alert" className="basis-full text-center text-danger">
          {error.message}
        </p>
      )}
    </div>
  );
}
