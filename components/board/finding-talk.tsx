import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import { SubmitButton } from "@/components/ui/submit-button";
import { Textarea } from "@/components/ui/textarea";
import { Time } from "@/components/ui/time";
import type { FindingDetail } from "@/lib/domain/findings/board-view";
import { useBoard } from "./board-context";
import { useDraftFields } from "./use-draft-fields";
import { useWords } from "./use-words";

export function AssigneeForm({ finding: { id, assignee } }: { finding: FindingDetail }) {
  const t = useTranslations("scans.assignee");
  const { view, actions } = useBoard();
  const others = view.people.filter((person) => person.id !== assignee?.id);
  return (
    <Form onSubmit={(form) => actions.assign(id, form)}>
      <div className="flex items-start gap-2">
        <Field hideLabel name="assignee" label={t("label")} className="grow">
          <Select key={`${id} ${assignee?.id}`} defaultValue={assignee?.id ?? ""}>
            <option value="">{t("nobody")}</option>
            {(assignee ? [assignee, ...others] : others).map((person) => (
              <option key={person.id} value={person.id}>
                {person.name}
              </option>
            ))}
          </Select>
        </Field>
        <SubmitButton variant="secondary">{t("submit")}</SubmitButton>
      </div>
    </Form>
  );
}

export function FindingComments({ finding: { id, comments } }: { finding: FindingDetail }) {
  const t = useTranslations("scans.comments");
  const words = useWords();
  const { view, actions } = useBoard();
  const { field, discard } = useDraftFields(`${id}:comment`);
  return (
    <>
      {comments.length > 0 && (
        <ol className="space-y-3">
          {comments.map((comment) => (
            <li key={comment.id}>
              <p className="flex items-baseline gap-2">
                <b className="font-medium">{words.name(comment.by)}</b>
                <Time value={comment.at} className="ml-auto text-muted text-xs" />
              </p>
              <p className="wrap-anywhere whitespace-pre-wrap">{comment.text}</p>
            </li>
          ))}
        </ol>
      )}
      {view.mayFile && (
        <Form
          onSubmit={(form) => actions.comment(id, form)}
          onSuccess={discard}
          submitLabel={t("submit")}
          submitVariant="secondary"
        >
          <Field hideLabel name="text" label={t("label")}>
            <Textarea required rows={2} placeholder={t("label")} {...field("text")} />
          </Field>
        </Form>
      )}
    </>
  );
}
