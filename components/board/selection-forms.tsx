import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { DialogClose } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import { SEVERITIES } from "@/lib/domain/severity";
import type { ToleranceTerms } from "@/lib/domain/tolerance/tolerance";
import { NOBODY } from "./board-actions";
import { useBoard } from "./board-context";
import { DecisionForm } from "./decision-form";
import { SeverityMark } from "./marks";
import { ToleranceFields } from "./tolerance-fields";
import { useDraftFields } from "./use-draft-fields";
import type { Selection } from "./use-selection";

type Props = { selection: Selection };

const MOST_NAMED = 8;

/** The rows as they were when the dialog opened: the board behind it goes on changing unseen. */
function useChosen(chosen: FindingRow[]) {
  const { place, view } = useBoard();
  const [rows] = useState(chosen);
  const [shortest = view.expiry.critical] = rows
    .map(({ severity }) => view.expiry[severity])
    .sort((a, b) => a.latest.localeCompare(b.latest));
  return { rows, shortest, target: { project: place.project, findingIds: rows.map(({ id }) => id) } };
}

function Severities({ rows }: { rows: FindingRow[] }) {
  const formatter = useFormatter();
  const alike = Map.groupBy(rows, ({ severity }) => severity);
  return (
    <ul className="mb-4 flex flex-wrap gap-x-4">
      {SEVERITIES.filter((severity) => alike.has(severity)).map((severity) => (
        <li key={severity} className="flex items-center gap-1.5">
          <SeverityMark plain severity={severity} /> {formatter.number(alike.get(severity)?.length ?? 0)}
        </li>
      ))}
    </ul>
  );
}

export function DecideTogether({ selection, terms }: Props & { terms: ToleranceTerms }) {
  const t = useTranslations("board");
  const formatter = useFormatter();
  const { actions } = useBoard();
  const { rows, shortest, target } = useChosen(selection.chosen);
  const severities = Object.fromEntries(rows.map(({ id, severity }) => [id, severity]));
  const proposed = rows.filter(({ awaitsSecond }) => awaitsSecond).map(({ id }) => id);
  const named = rows.slice(0, MOST_NAMED).map(({ key }) => key);
  if (rows.length > MOST_NAMED) named.push(t("selection.others", { count: rows.length - MOST_NAMED }));
  return (
    <>
      <Severities rows={rows} />
      <DecisionForm
        draftKey={`${target.project}:together`}
        about={Object.values(severities).join()}
        terms={terms}
        expiry={shortest}
        effect={t("selection.effect", { findings: formatter.list(named) })}
        onSubmit={(form) => actions.decideTogether({ ...target, severities, proposed }, form)}
        onDone={selection.clear}
        secondary={<DialogClose />}
      />
    </>
  );
}

export function RequestTogether({ selection }: Props) {
  const t = useTranslations("board.moves.request");
  const { actions } = useBoard();
  const { rows, shortest, target } = useChosen(selection.requestable);
  const { field, discard } = useDraftFields(`${target.project}:request-together`);
  return (
    <>
      <Severities rows={rows} />
      <Form
        onSubmit={(form) => actions.requestTogether(target, form)}
        onSuccess={() => {
          discard();
          selection.clear();
        }}
        submitLabel={t("submit")}
        secondary={<DialogClose />}
      >
        <Field name="reason" label={t("words")}>
          <Textarea required {...field("reason")} />
        </Field>
        <ToleranceFields field={field} expiry={shortest} />
      </Form>
    </>
  );
}

export function AssignTogether({ selection }: Props) {
  const t = useTranslations();
  const { view, actions } = useBoard();
  const { target } = useChosen(selection.chosen);
  return (
    <Form
      onSubmit={(form) => actions.assignTogether(target, form)}
      onSuccess={selection.clear}
      submitLabel={t("scans.assignee.submit")}
      secondary={<DialogClose />}
    >
      <Field name="assignee" label={t("scans.assignee.label")}>
        <Select required defaultValue="">
          <option value="" disabled>
            {t("board.selection.assign.choose")}
          </option>
          {view.people.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value={NOBODY}>{t("scans.assignee.nobody")}</option>
        </Select>
      </Field>
    </Form>
  );
}
