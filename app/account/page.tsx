import { getLocale, getTranslations } from "next-intl/server";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { NewPasswordField } from "@/components/people/account-fields";
import { LanguageField } from "@/components/people/language-field";
import { Page } from "@/components/shell/page";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { PageHeader } from "@/components/ui/page-header";
import { SaveForm } from "@/components/ui/save-form";
import { changePasswordAction, saveProfileAction } from "./actions";

export const generateMetadata = titled((t) => t("people.shell.account"));

export default async function AccountPage() {
  const { name, email } = await signedIn();
  const t = await getTranslations("people");
  const language = await getLocale();
  return (
    <Shell>
      <Page width="narrow">
        <PageHeader title={t("shell.account")} description={email} />
        <Card title={t("account.profile")}>
          <SaveForm onSubmit={saveProfileAction}>
            <Field name="name" label={t("fields.name")} hint={t("account.nameHint")}>
              <Input required autoComplete="name" defaultValue={name} />
            </Field>
            {/* The key follows a choice that was made in the menu. */}
            <LanguageField key={language} label={t("shell.language")} value={language} />
          </SaveForm>
        </Card>
        <Card title={t("fields.password")} description={t("account.passwordHelp")}>
          <SaveForm onSubmit={changePasswordAction} submitLabel={t("account.changePassword")} resetOnSuccess>
            <input hidden readOnly autoComplete="username" value={email} />
            <Field name="currentPassword" label={t("account.currentPassword")}>
              <Input type="password" required autoComplete="current-password" />
            </Field>
            <NewPasswordField label={t("account.newPassword")} />
          </SaveForm>
        </Card>
      </Page>
    </Shell>
  );
}
