import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import type { ToleranceTerms } from "@/lib/domain/tolerance/tolerance";
import { useBoard } from "./board-context";
import { DecisionForm } from "./decision-form";
import type { Selection } from "./use-selection";

type Props = { selection: Selection; terms: ToleranceTerms };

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
  const target = { project: place.project, findingIds: chosen.map(({ id }) => id), severities };
  return (
    <DecisionForm
      draftKey={`${place.project}:together`}
      about={Object.values(severities).join()}
      terms={terms}
      expiry={shortest ?? terms.expiry.critical}
      effect={t("selection.effect", { findings: formatter.list(chosen.map(({ key }) => key)) })}
      onSubmit={(form) => actions.decideTogether(target, form)}
      onDone={selection.clear}
      secondary={<DialogClose />}
    />
  );
}

export function SelectionBar({ selection, terms }: Props) {
  const t = useTranslations("board");
  const { chosen, offered } = selection;
  return (
    <div className="sticky bottom-4 z-1 mx-auto flex flex-wrap items-center justify-center gap-2 rounded-lg border bg-raised py-2 pr-2 pl-4 shadow-overlay">
      <span role="status" className="font-medium">
        {t("selection.count", { count: chosen.length })}
      </span>
      {chosen.length < offered.length && (
        <Button size="sm" variant="ghost" onClick={selection.chooseAll}>
          {t("selection.all", { count: offered.length })}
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
    </div>
  );
}
