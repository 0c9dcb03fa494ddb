import { useTranslations } from "next-intl";
import { ReturnPreview } from "@/components/gates/return-preview";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import { STAGES, type Stage } from "@/lib/domain/gates/gates";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { useBoard } from "./board-context";
import { FeatureOptions } from "./feature-options";
import { SeverityOptions } from "./severity-options";
import type { DraftField } from "./use-draft-fields";
import { useWords } from "./use-words";

export function FeatureSelect({ empty, ...control }: ReturnType<DraftField> & { empty: string }) {
  const { place, view } = useBoard();
  return (
    <Select {...control}>
      <option value="">{empty}</option>
      {control.value === BASELINE && <option value={BASELINE}>#{BASELINE}</option>}
      <FeatureOptions project={place.project} features={view.features} chosen={control.value} />
    </Select>
  );
}

/** The severity and the return gate, of a new finding or of one that is being changed. */
export function PlacingFields({ field, finding }: { field: DraftField; finding?: FindingRow }) {
  const t = useTranslations("board");
  const words = useWords();
  const { params, place } = useBoard();
  const { feature, gate } = finding?.returnTo ?? params;
  return (
    <>
      <Field group name="returnTo" label={t("fields.returnTo")} hint={t("fields.returnToHint")}>
        <div className="grid gap-2 sm:grid-cols-2">
          <Field hideLabel name="returnTo.feature" label={t("fields.feature")}>
            <FeatureSelect empty={t("fields.chooseFeature")} {...field("feature", feature)} />
          </Field>
          <Field hideLabel name="returnTo.gate" label={t("fields.gate")}>
            <Select {...field("gate", gate?.toString())}>
              <option value="">{t("fields.chooseGate")}</option>
              {(Object.keys(STAGES) as Stage[]).map((stage) => (
                <optgroup key={stage} label={t(`stages.${stage}`)}>
                  {STAGES[stage].map((number) => (
                    <option key={number} value={number}>
                      {words.gate(number)}
                    </option>
                  ))}
                </optgroup>
              ))}
            </Select>
          </Field>
        </div>
      </Field>
      <ReturnPreview
        project={place.project}
        feature={field("feature", feature).value}
        gate={Number(field("gate", gate?.toString()).value)}
      />
      <Field name="severity" label={t("fields.severity")} className="sm:w-1/2 sm:pr-1">
        <Select required {...field("severity", finding?.severity)}>
          <option value="">{t("fields.chooseSeverity")}</option>
          <SeverityOptions />
        </Select>
      </Field>
    </>
  );
}
