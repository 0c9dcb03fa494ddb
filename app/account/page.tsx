import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import type { SsoQuery } from "@/app/sso";
import { titled } from "@/app/titled";
import { CurrentPasswordField, NewPasswordField } from "@/components/people/account-fields";
import { LanguageField } from "@/components/people/language-field";
import { Page } from "@/components/shell/page";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { PageHeader } from "@/components/ui/page-header";
import { SaveForm } from "@/components/ui/save-form";
import { readAccount } from "@/lib/operations/sso/own-links";
import { changePasswordAction, saveProfileAction } from "./actions";
import { MailChoicesCard } from "./mail-choices-card";
import { SsoCard } from "./sso-card";

export const generateMetadata = titled((t) => t("people.shell.account"));

export default async function AccountPage({ searchParams }: { searchParams: Promise<SsoQuery> }) {
  const { name, email } = await signedIn();
  const { hasPassword, identities } = await load(readAccount, {});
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
        <MailChoicesCard />
        <SsoCard hasPassword={hasPassword} identities={identities} query={await searchParams} />
        {hasPassword && (
          <Card title={t("fields.password")} description={t("account.passwordHelp")}>
            <SaveForm onSubmit={changePasswordAction} submitLabel={t("account.changePassword")} resetOnSuccess>
              <input hidden readOnly autoComplete="username" value={email} />
              <CurrentPasswordField />
              <NewPasswordField label={t("account.newPassword")} />
            </SaveForm>
          </Card>
        )}
      </Page>
    </Shell>
  );
}
