import { Signature } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Action } from "@/components/ui/action-result";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Textarea } from "@/components/ui/textarea";
import type { FindingDetail } from "@/lib/domain/findings/board-view";
import {
  type Decider,
  type ExpiryRange,
  type RequestView,
  TOLERANCE_OPTIONS,
  type ToleranceTerms,
} from "@/lib/domain/tolerance/tolerance";
import { ToleranceFields } from "./tolerance-fields";
import { useDraftFields } from "./use-draft-fields";

interface Sending {
  terms: ToleranceTerms;
  onSubmit: Action<FormData>;
  onDone?: () => void;
  secondary?: ReactNode;
}

interface Props extends Sending {
  draftKey: string;
  /** What is being decided. When it changes, the words stay and the choice has to be made again. */
  about: string;
  /** What tolerating will unblock. */
  effect: string;
  expiry: ExpiryRange;
  request?: RequestView | null;
  selfChecked?: boolean;
}

export function SignedAs({ decider }: { decider: Decider }) {
  const t = useTranslations("board");
  return (
    <p className="flex gap-2.5 rounded-lg border bg-subtle px-3 py-2.5">
      <Signature aria-hidden className="h-lh w-4 text-muted" />
      <span>{t.rich("decision.signed", { ...decider, b: (name) => <b className="font-semibold">{name}</b> })}</span>
    </p>
  );
}

/** Neither option is chosen for the decider, and the name that will be recorded is shown, never asked for. */
export function DecisionForm({
  draftKey,
  about,
  terms,
  effect,
  expiry,
  request,
  selfChecked,
  onSubmit,
  onDone,
  secondary,
}: Props) {
  const t = useTranslations("board");
  const { field, discard } = useDraftFields(`${terms.decider.email}:${draftKey}`);
  const decision = field(`decision:${about}`);
  return (
    <Form
      className="@container"
      onSubmit={onSubmit}
      onSuccess={() => {
        discard();
        onDone?.();
      }}
      submitLabel={t("decision.submit")}
      secondary={secondary}
    >
      <Field group name="decision" label={t("decision.label")}>
        <div className="grid gap-x-4 @xl:grid-cols-2">
          {TOLERANCE_OPTIONS.map((option) => (
            <Checkbox
              key={option}
              required
              type="radio"
              value={option}
              checked={decision.value === option}
              onChange={decision.onChange}
              label={t(`decision.${option}.label`)}
              hint={option === "tolerate" ? effect : t("decision.refuse.description")}
            />
          ))}
        </div>
      </Field>
      <Field name="reason" label={t("decision.reason")}>
        <Textarea required rows={2} {...field("reason")} />
      </Field>
      {decision.value !== "refuse" && <ToleranceFields field={field} expiry={expiry} request={request} />}
      {selfChecked && <Notice tone="warning">{t("selfCheckedWarning")}</Notice>}
      <SignedAs decider={terms.decider} />
    </Form>
  );
}

export function FindingDecisionForm({ finding, ...sending }: Sending & { finding: FindingDetail }) {
  const t = useTranslations();
  const { id, key, severity, returnTo, request, othersBlocking: others, moves } = finding;
  return (
    <DecisionForm
      draftKey={id}
      about={`${request?.questionId}:${severity}`}
      expiry={sending.terms.expiry[severity]}
      effect={
        finding.needsSecond
          ? t("register.second.effectOfFirst")
          : t("board.decision.effect", { finding: key, others, gate: returnTo.gate, feature: `#${returnTo.feature}` })
      }
      request={request}
      selfChecked={moves.some(({ move, selfChecked }) => move === "tolerate" && selfChecked)}
      {...sending}
    />
  );
}
