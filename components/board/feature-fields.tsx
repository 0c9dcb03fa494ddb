import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { SIDES } from "@/lib/domain/features/feature";
import type { DraftField } from "./use-draft-fields";

export function SideField({ field }: { field: DraftField }) {
  const t = useTranslations("board.features");
  return (
    <Field name="side" label={t("side")} hint={t("sideHint")}>
      <Select {...field("side", "both")}>
        {SIDES.map((side) => (
          <option key={side} value={side}>
            {t(`sides.${side}`)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function ListFields({ field }: { field: DraftField }) {
  const t = useTranslations("board.features");
  return (["criteria", "declares"] as const).map((name) => (
    <Field key={name} optional name={name} label={t(name)} hint={t(`${name}Hint`)}>
      <Textarea rows={2} {...field(name)} />
    </Field>
  ));
}
