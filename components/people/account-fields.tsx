import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { Input } from "@/components/ui/input";
import { LEAST_PASSWORD_CHARACTERS } from "@/lib/domain/people/account";

/** Not `type="email"`, which would refuse the full-width letters that the server accepts. */
export const EMAIL_INPUT = { inputMode: "email", autoCapitalize: "none", spellCheck: false } as const;

export function NewPasswordField({ label }: { label: string }) {
  const t = useTranslations("people.fields");
  return (
    <Field name="password" label={label} hint={t("passwordHint", { least: LEAST_PASSWORD_CHARACTERS })}>
      <Input type="password" required autoComplete="new-password" />
    </Field>
  );
}

/** The fields of a new account. `email` fixes the address; `own` is false when it is made for someone else. */
export function AccountFields({ email, own = true }: { email?: string | null; own?: boolean }) {
  const t = useTranslations("people.fields");
  return (
    <>
      <Field name="name" label={t("name")} hint={t("nameHint")}>
        <Input required autoComplete={own ? "name" : "off"} />
      </Field>
      <Field name="email" label={t("email")}>
        <Input
          {...EMAIL_INPUT}
          required
          autoComplete={own ? "username" : "off"}
          defaultValue={email ?? ""}
          readOnly={Boolean(email)}
        />
      </Field>
      <NewPasswordField label={t("password")} />
    </>
  );
}

export function accountFrom(form: FormData) {
  return { name: formText(form, "name"), email: formText(form, "email"), password: formText(form, "password") };
}

export function CurrentPasswordField() {
  const t = useTranslations("people.account");
  return (
    <Field name="currentPassword" label={t("currentPassword")}>
      <Input type="password" required autoComplete="current-password" />
    </Field>
  );
}
