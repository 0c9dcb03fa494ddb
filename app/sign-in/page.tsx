import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { EntryPage } from "@/app/entry-page";
import { SsoDoor, type SsoQuery } from "@/app/sso";
import { EMAIL_INPUT } from "@/components/people/account-fields";
import { KeepFragment } from "@/components/people/keep-fragment";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { MessagePage } from "@/components/ui/message-page";
import { sessionAccount } from "@/lib/auth/session";
import { returnPath } from "@/lib/domain/people/return-path";
import { hasAccounts } from "@/lib/operations/people/read-setup";
import { signInAction, ssoSignInAction } from "./actions";

export async function generateMetadata() {
  return { title: (await getTranslations("people.signIn"))("submit") };
}

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ next?: unknown } & SsoQuery> }) {
  const query = await searchParams;
  const next = returnPath(query.next);
  if (await sessionAccount()) redirect(next);
  const t = await getTranslations();
  if (!(await hasAccounts())) {
    return <MessagePage title={t("people.signIn.noAccounts")} description={t("people.setup.unknownHelp")} />;
  }
  return (
    <EntryPage title={t("people.signIn.title")} description={t("common.tagline")} footer={t("people.signIn.help")}>
      <KeepFragment next={next} />
      <SsoDoor label="signIn" query={query} start={ssoSignInAction.bind(null, next)} />
      <Form onSubmit={signInAction.bind(null, next)} submitLabel={t("people.signIn.submit")} submitWide>
        <Field name="email" label={t("people.fields.email")}>
          <Input {...EMAIL_INPUT} required autoComplete="username" />
        </Field>
        <Field name="password" label={t("people.fields.password")}>
          <Input type="password" required autoComplete="current-password" />
        </Field>
      </Form>
    </EntryPage>
  );
}
