import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Action } from "@/components/ui/action-result";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Textarea } from "@/components/ui/textarea";
import type { FindingDetail } from "@/lib/domain/findings/board-view";
import { type Decider, type RequestView, SECOND_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import { SignedAs } from "./decision-form";
import { useDraftFields } from "./use-draft-fields";
import { useMotionWords } from "./use-motion-words";

interface Props {
  finding: FindingDetail;
  proposal: RequestView;
  decider?: Decider;
  onSubmit: Action<FormData>;
  onDone: () => void;
  secondary?: ReactNode;
}

/** The second person takes the first one's terms or leaves them. */
export function SecondForm({ finding, proposal, decider, onSubmit, onDone, secondary }: Props) {
  const t = useTranslations();
  const values = useMotionWords(proposal);
  const { field, discard } = useDraftFields(`${decider?.email}:${proposal.questionId}`);
  const decision = field("decision");
  const done = () => {
    discard();
    onDone();
  };
  return (
    <Form
      className="@container"
      onSubmit={onSubmit}
      onSuccess={done}
      submitLabel={t("board.decision.submit")}
      secondary={secondary}
    >
      <Field group name="decision" label={t("board.decision.label")}>
        <div className="grid gap-x-4 @xl:grid-cols-2">
          {SECOND_OPTIONS.map((option) => (
            <Checkbox
              key={option}
              {...decision}
              value={option}
              checked={decision.value === option}
              type="radio"
              required
              label={t(`register.second.${option}`)}
              hint={t(`register.second.effect.${option}`, values)}
            />
          ))}
        </div>
      </Field>
      <Field name="reason" label={t("board.decision.reason")}>
        <Textarea required rows={2} {...field("reason")} />
      </Field>
      {finding.moves.some(({ move, selfChecked }) => move === "second" && selfChecked) && (
        <Notice tone="warning">{t("board.selfCheckedWarning")}</Notice>
      )}
      {decider && <SignedAs decider={decider} />}
    </Form>
  );
}
