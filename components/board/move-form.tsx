import { useTranslations } from "next-intl";
import { DialogClose } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Textarea } from "@/components/ui/textarea";
import type { FindingDetail } from "@/lib/domain/findings/board-view";
import type { Move } from "@/lib/domain/findings/moves";
import { useBoard } from "./board-context";
import { FindingDecisionForm } from "./decision-form";
import { PlacingFields } from "./finding-fields";
import { RequestWords } from "./request-words";
import { SecondForm } from "./second-form";
import { ToleranceFields } from "./tolerance-fields";
import { useDraftFields } from "./use-draft-fields";

type Props<M> = { move: M; finding: FindingDetail; onDone: () => void };

function ReasonForm({ move, finding, onDone }: Props<Exclude<Move, "tolerate" | "second">>) {
  const t = useTranslations("board");
  const second = useTranslations("register.second");
  const { view, actions } = useBoard();
  const { field, discard } = useDraftFields(`${finding.id}:${move}`);
  const isClaim = move === "claim";
  const isOptional = isClaim || move === "withdraw";
  return (
    <Form
      onSubmit={(form) =>
        actions.move(
          { findingId: finding.id, move, severity: finding.severity, toleranceId: finding.tolerance?.id },
          form,
        )
      }
      onSuccess={() => {
        discard();
        onDone();
      }}
      submitLabel={t(`moves.${move}.submit`)}
      submitVariant={move === "revoke" ? "danger" : "primary"}
      secondary={<DialogClose />}
    >
      {move === "amend" && <PlacingFields field={field} finding={finding} />}
      <Field name={isClaim ? "note" : "reason"} optional={isOptional} label={t(`moves.${move}.words`)}>
        <Textarea required={!isOptional} {...field("words")} />
      </Field>
      {move === "request" && <ToleranceFields field={field} expiry={view.expiry[finding.severity]} />}
      {move === "renew" && (
        <ToleranceFields field={field} expiry={view.expiry[finding.severity]} control={finding.tolerance?.control} />
      )}
      {finding.needsSecond && ["renew", "amend", "refute"].includes(move) && <Notice>{second("warning")}</Notice>}
      {finding.moves.some((offered) => offered.move === move && offered.selfChecked) && (
        <Notice tone="warning">{t("selfCheckedWarning")}</Notice>
      )}
    </Form>
  );
}

export function MoveForm({ move, finding, onDone }: Props<Move>) {
  const { view, actions } = useBoard();
  if (move === "second") {
    const { id, proposal } = finding;
    return (
      proposal && (
        <div className="flex flex-col gap-4">
          <RequestWords request={proposal} />
          <SecondForm
            {...{ finding, proposal, onDone }}
            decider={view.terms?.decider}
            onSubmit={(form) => actions.second({ findingId: id, questionId: proposal.questionId }, form)}
            secondary={<DialogClose />}
          />
        </div>
      )
    );
  }
  if (move !== "tolerate") return <ReasonForm move={move} finding={finding} onDone={onDone} />;
  if (!view.terms) return null;
  const { id: findingId, severity, request } = finding;
  return (
    <div className="flex flex-col gap-4">
      {request && <RequestWords request={request} />}
      <FindingDecisionForm
        finding={finding}
        terms={view.terms}
        onSubmit={(form) =>
          request ? actions.answerRequest(request.questionId, form) : actions.move({ findingId, move, severity }, form)
        }
        onDone={onDone}
        secondary={<DialogClose />}
      />
    </div>
  );
}
