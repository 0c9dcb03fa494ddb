import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { type GivenTerms, REQUIREMENT_KINDS } from "@/lib/domain/contract/terms";
import { SIDES } from "@/lib/domain/features/feature";
import { RISKS } from "@/lib/domain/grilling/outputs";
import { LinesField, RowsField } from "./form-parts";

type Props = { terms: GivenTerms; change(fields: Partial<GivenTerms>): void };

type ChoiceProps<T> = { of: readonly T[]; value: T; labelOf(value: T): string; onChange(value: T): void };

function Choice<T extends string>({ of, value, labelOf, onChange }: ChoiceProps<T>) {
  return (
    <Select value={value} onChange={({ target }) => onChange(target.value as T)}>
      {of.map((one) => (
        <option key={one} value={one}>
          {labelOf(one)}
        </option>
      ))}
    </Select>
  );
}

export function FeatureRows({ terms, change, signedSlugs }: Props & { signedSlugs: string[] }) {
  const t = useTranslations();
  return (
    <RowsField
      title={t("contract.section.features")}
      of={terms.features}
      least={1}
      blank={{ slug: null, title: "", side: "both", criteria: [], declares: [] }}
      addLabel={t("contract.form.addFeature")}
      nameOf={(_, number) => t("contract.form.feature", { number })}
      onChange={(features) => change({ features })}
    >
      {({ slug, title, side, criteria, declares }, set, index) => (
        <>
          <Field name={`terms.features.${index}.title`} label={t("contract.form.name")}>
            <Input value={title} onChange={({ target }) => set({ title: target.value })} />
          </Field>
          <LinesField
            name={`terms.features.${index}.criteria`}
            label={t("board.features.criteria")}
            hint={t("contract.form.criteriaHint")}
            value={criteria}
            onChange={(lines) => set({ criteria: lines })}
          />
          <div className="grid gap-3 sm:grid-cols-2">
            <Field
              name={`terms.features.${index}.slug`}
              label={t("contract.form.slug")}
              hint={t(signedSlugs.includes(slug ?? "") ? "contract.form.slugSigned" : "contract.form.slugHint")}
            >
              <Input value={slug ?? ""} onChange={({ target }) => set({ slug: target.value })} />
            </Field>
            <Field label={t("board.features.side")}>
              <Choice
                of={SIDES}
                value={side}
                labelOf={(one) => t(`board.features.sides.${one}`)}
                onChange={(one) => set({ side: one })}
              />
            </Field>
          </div>
          <LinesField
            name={`terms.features.${index}.declares`}
            label={t("contract.declares")}
            value={declares}
            onChange={(lines) => set({ declares: lines })}
          />
        </>
      )}
    </RowsField>
  );
}

export function RequirementRows({ terms, change }: Props) {
  const t = useTranslations("contract");
  return (
    <RowsField
      title={t("section.requirements")}
      of={terms.requirements}
      least={1}
      blank={{ id: null, kind: "functional", text: "" }}
      addLabel={t("form.addRequirement")}
      nameOf={({ id }, number) => id ?? t("form.requirement", { number })}
      onChange={(requirements) => change({ requirements })}
    >
      {({ kind, text }, set, index) => (
        <div className="grid gap-3 sm:grid-cols-[1fr_10rem]">
          <Field name={`terms.requirements.${index}.text`} label={t("form.text")} hideLabel>
            <Textarea rows={1} value={text} onChange={({ target }) => set({ text: target.value })} />
          </Field>
          <Field label={t("form.kind")} hideLabel>
            <Choice
              of={REQUIREMENT_KINDS}
              value={kind}
              labelOf={(one) => t(`kind.${one}`)}
              onChange={(one) => set({ kind: one })}
            />
          </Field>
        </div>
      )}
    </RowsField>
  );
}

export function RiskRows({ terms, change }: Props) {
  const t = useTranslations();
  return (
    <RowsField
      title={t("contract.section.risks")}
      of={terms.risks}
      least={0}
      blank={{ title: "", risk: "medium", mitigation: null }}
      addLabel={t("contract.form.addRisk")}
      nameOf={(_, number) => t("contract.form.risk", { number })}
      onChange={(risks) => change({ risks })}
    >
      {({ title, risk, mitigation }, set, index) => (
        <>
          <div className="grid gap-3 sm:grid-cols-[1fr_10rem]">
            <Field name={`terms.risks.${index}.title`} label={t("contract.form.text")} hideLabel>
              <Textarea rows={1} value={title} onChange={({ target }) => set({ title: target.value })} />
            </Field>
            <Field label={t("contract.form.rating")} hideLabel>
              <Choice
                of={RISKS}
                value={risk}
                labelOf={(one) => t(`conclusions.risk.${one}`)}
                onChange={(one) => set({ risk: one })}
              />
            </Field>
          </div>
          <Field name={`terms.risks.${index}.mitigation`} label={t("conclusions.label.mitigation")} optional>
            <Textarea rows={1} value={mitigation ?? ""} onChange={({ target }) => set({ mitigation: target.value })} />
          </Field>
        </>
      )}
    </RowsField>
  );
}
