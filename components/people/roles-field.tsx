import { useTranslations } from "next-intl";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { ROLES, type Role } from "@/lib/domain/access";

export function RolesField({ held = [] }: { held?: readonly Role[] }) {
  const t = useTranslations("people");
  return (
    <Field name="roles" label={t("fields.roles")} group>
      {ROLES.map((role) => (
        <Checkbox
          key={role}
          value={role}
          label={t(`roles.${role}`)}
          hint={t(`roleHints.${role}`)}
          defaultChecked={held.includes(role)}
        />
      ))}
    </Field>
  );
}

export const rolesFrom = (form: FormData) => ROLES.filter((role) => form.getAll("roles").includes(role));
