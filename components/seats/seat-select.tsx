import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { Filler, SeatRole } from "@/lib/domain/seats/seat";
import { permissionFor } from "@/lib/domain/seats/seat-of";
import { useFillerName } from "./use-filler-name";

type Named = { id: string; name: string };
type Props = {
  seat: Filler & { role: SeatRole; isDefault: boolean };
  choices: { default: Filler; models: Named[]; people: Named[]; checkers: Named[] };
};

/** Its value is the kind of seat, then a colon and the model's or the person's id. */
export function SeatSelect({ seat, choices }: Props) {
  const t = useTranslations("seats.settings");
  const all = useTranslations("conversation");
  const nameOf = useFillerName();
  const value = seat.isDefault ? "default" : [seat.kind, seat.id].filter(Boolean).join(":");
  const gone = !seat.isDefault && (seat.fault === "model-gone" || seat.fault === "seat-empty");
  const nobody = useTranslations("implementer")("nobody");
  const modelsOnly = seat.role === "implementer";
  const offers = (kind: Filler["kind"]) => !modelsOnly || value.startsWith(kind);
  const group = (kind: "model" | "person", named: Named[]) =>
    named.length > 0 && (
      <optgroup label={t(kind)}>
        {named.map(({ id, name }) => (
          <option key={id} value={`${kind}:${id}`}>
            {name}
          </option>
        ))}
      </optgroup>
    );
  return (
    <Field
      name={`seats.${seat.role}`}
      label={all(`role.${seat.role}`)}
      hint={t(`roles.${seat.role}`)}
      error={seat.fault ? t(`faults.${seat.fault}`) : undefined}
    >
      <Select defaultValue={value}>
        <option value="default">{t("default", { name: nameOf(choices.default) })}</option>
        {gone && <option value={value}>{seat.name}</option>}
        <option value="checklist">{modelsOnly ? nobody : all("seat.checklist")}</option>
        {offers("agent") && <option value="agent">{all("seat.agent")}</option>}
        {group("model", choices.models)}
        {offers("person") && group("person", permissionFor(seat.role) === "check" ? choices.checkers : choices.people)}
      </Select>
    </Field>
  );
}
