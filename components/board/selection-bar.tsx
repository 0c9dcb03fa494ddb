import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import { useAction } from "@/components/ui/use-action";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import { isStanding } from "@/lib/domain/findings/finding";
import { SEVERITIES } from "@/lib/domain/severity";
import type { ToleranceTerms } from "@/lib/domain/tolerance/tolerance";
import { useBoard } from "./board-context";
import { DecisionForm } from "./decision-form";
import { fetchMatches } from "./fetch-matches";
import { SeverityMark } from "./marks";
import type { Selection } from "./use-selection";

type Props = { selection: Selection; terms: ToleranceTerms };

const MOST_NAMED = 8;

const isBlocking = (row: FindingRow) => isStanding(row) && !row.tolerance;

function SelectionForm({ selection, terms }: Props) {
  const t = useTranslations("board");
  const formatter = useFormatter();
  const { place, actions } = useBoard();
  // The rows as they were when the dialog opened: the board behind it goes on changing unseen.
  const [chosen] = useState(selection.chosen);
  const severities = Object.fromEntries(chosen.map(({ id, severity }) => [id, severity]));
  const [shortest] = chosen
    .map(({ severity }) => terms.expiry[severity])
    .sort((a, b) => a.latest.localeCompare(b.latest));
  const proposed = chosen.filter(({ awaitsSecond }) => awaitsSecond).map(({ id }) => id);
  const target = { project: place.project, findingIds: chosen.map(({ id }) => id), severities, proposed };
  const named = chosen.slice(0, MOST_NAMED).map(({ key }) => key);
  if (chosen.length > MOST_NAMED) named.push(t("selection.others", { count: chosen.length - MOST_NAMED }));
  const alike = Map.groupBy(chosen, ({ severity }) => severity);
  return (
    <>
      <ul className="mb-4 flex flex-wrap gap-x-4">
        {SEVERITIES.filter((severity) => alike.has(severity)).map((severity) => (
          <li key={severity} className="flex items-center gap-1.5">
            <SeverityMark plain severity={severity} /> {formatter.number(alike.get(severity)?.length ?? 0)}
          </li>
        ))}
      </ul>
      <DecisionForm
        draftKey={`${place.project}:together`}
        about={Object.values(severities).join()}
        terms={terms}
        expiry={shortest ?? terms.expiry.critical}
        effect={t("selection.effect", { findings: formatter.list(named) })}
        onSubmit={(form) => actions.decideTogether(target, form)}
        onDone={selection.clear}
        secondary={<DialogClose />}
      />
    </>
  );
}

export function SelectionBar({ selection, terms }: Props) {
  const t = useTranslations("board");
  const { place, params, view } = useBoard();
  const { chosen, offered, matches } = selection;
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
        <SelectionForm selection={selection} terms={terms} />
      </Dialog>
      {error && (
        <p role="alert" className="basis-full text-center text-danger">
          {error.message}
        </p>
      )}
    </div>
  );
}
