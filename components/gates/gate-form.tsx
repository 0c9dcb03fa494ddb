import { useTranslations } from "next-intl";
import { FeatureOptions } from "@/components/board/feature-options";
import { SeverityOptions } from "@/components/board/severity-options";
import { type DraftField, useDraftFields } from "@/components/board/use-draft-fields";
import { useWords } from "@/components/board/use-words";
import { Checkbox } from "@/components/ui/checkbox";
import { DialogClose } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import type { FeatureChoices } from "@/lib/domain/features/feature-choices";
import { GATES } from "@/lib/domain/gates/gates";
import type { OfferedMove } from "@/lib/domain/gates/gates-view";
import { GateSpan } from "./gate-span";
import type { GateAction, GateTarget } from "./gates-address";
import { ReturnPreview } from "./return-preview";

function ReturnFields({ field, cell, targets }: { field: DraftField; cell: GateTarget; targets: FeatureChoices }) {
  const t = useTranslations();
  const words = useWords();
  const [feature, gate] = [field("feature", cell.feature), field("gate", String(cell.gate))];
  return (
    <>
      <Field group name="returnTo" label={t("board.fields.returnTo")}>
        <div className="grid gap-2 sm:grid-cols-2">
          <Field hideLabel name="returnTo.feature" label={t("board.fields.feature")}>
            <Select {...feature}>
              <FeatureOptions project={cell.project} features={targets} chosen={feature.value} />
            </Select>
          </Field>
          <Field hideLabel name="returnTo.gate" label={t("board.fields.gate")}>
            <Select {...gate}>
              {GATES.slice(0, cell.gate).map((number) => (
                <option key={number} value={number}>
                  {words.gate(number)}
                </option>
              ))}
            </Select>
          </Field>
        </div>
      </Field>
      <ReturnPreview project={cell.project} feature={feature.value} gate={Number(gate.value)} />
      <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
        <Field optional name="title" label={t("gates.form.title")}>
          <Input {...field("title")} />
        </Field>
        <Field name="severity" label={t("board.fields.severity")}>
          <Select {...field("severity", "medium")}>
            <SeverityOptions />
          </Select>
        </Field>
      </div>
    </>
  );
}

type Props = { target: GateTarget; offer: OfferedMove; targets: FeatureChoices; act: GateAction; onDone: () => void };

export function GateForm({ target, offer: { span, selfChecked }, targets, act, onDone }: Props) {
  const t = useTranslations("gates");
  const warning = useTranslations("board")("selfCheckedWarning");
  const { project, feature, gate, move } = target;
  const { field, discard } = useDraftFields(`gate:${project}:${feature}:${gate}:${move}`);
  // A choice that was made about an older submission or specification does not come back for a newer one.
  const about = [target.specificationDigest, ...target.submissionIds].join();
  const met = field(`met:${about}`);
  const notMet = met.value === "no";
  const verdict = (value: string) => ({ ...met, type: "radio", value, checked: met.value === value }) as const;
  return (
    <Form
      onSubmit={(form) => act(target, form)}
      onSuccess={() => {
        discard();
        onDone();
      }}
      submitLabel={t(`moves.${move}.send`)}
      secondary={<DialogClose />}
    >
      {move === "judge" && (
        <Field group name="met" label={t("form.verdict")} hint={t("form.verdictHint")}>
          <div className="flex flex-wrap gap-x-5">
            <Checkbox required {...verdict("yes")} label={t("form.met")} />
            <Checkbox required {...verdict("no")} label={t("form.notMet")} />
          </div>
        </Field>
      )}
      <GateSpan gate={gate} span={notMet ? [] : span} through={field(`through:${about}`, String(gate))} />
      <Field
        name={move === "submit" ? "note" : move === "judge" ? "evidence" : "reason"}
        optional={move === "submit"}
        label={t(`moves.${move}.words`)}
      >
        <Textarea required={move !== "submit"} {...field("words")} />
      </Field>
      {notMet && <ReturnFields field={field} cell={target} targets={targets} />}
      {selfChecked && <Notice tone="warning">{warning}</Notice>}
    </Form>
  );
}
