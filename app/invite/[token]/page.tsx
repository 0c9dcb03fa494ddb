import Link from "next/link";
import { getLocale, getTranslations } from "next-intl/server";
import { signOutAction } from "@/app/account/actions";
import { EntryPage } from "@/app/entry-page";
import { SsoDoor, type SsoQuery } from "@/app/sso";
import { AccountFields } from "@/components/people/account-fields";
import { ButtonLink } from "@/components/ui/button-link";
import { Form } from "@/components/ui/form";
import { MessagePage } from "@/components/ui/message-page";
import { SubmitButton } from "@/components/ui/submit-button";
import { sessionAccount } from "@/lib/auth/session";
import { signInPath } from "@/lib/domain/people/return-path";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { readInvitation } from "@/lib/operations/invitations/read-invitation";
import { acceptAction, joinAction, ssoJoinAction } from "./actions";

export async function generateMetadata() {
  return { title: (await getTranslations("people.invite"))("pageTitle") };
}

type Props = { params: Promise<{ token: string }>; searchParams: Promise<SsoQuery> };

export default async function InvitePage({ params, searchParams }: Props) {
  const { token } = await params;
  const t = await getTranslations();
  const invitation = await readInvitation(token);
  if (!invitation.ok) {
    const { refusal } = invitation;
    const why = refusal.code === "not-found" ? t("people.invite.unknown") : describeRefusal(refusal, await getLocale());
    return (
      <MessagePage title={t("people.invite.dead")} description={why}>
        <ButtonLink href="/">{t("common.goHome")}</ButtonLink>
      </MessagePage>
    );
  }

  const { projectName, invitedBy, roles, email } = invitation.value;
  const account = await sessionAccount();
  const signIn = (
    <Link href={signInPath(`/invite/${token}`)} className="link">
      {t("people.invite.signIn")}
    </Link>
  );
  const switchAccount = account && (
    <Form onSubmit={signOutAction} className="items-center">
      <p>{t("people.invite.signedInAs", { name: account.name, email: account.email })}</p>
      <SubmitButton variant="secondary" size="sm">
        {t("people.invite.switch")}
      </SubmitButton>
    </Form>
  );
  return (
    <EntryPage
      title={t("people.invite.title", { project: projectName })}
      description={t("people.invite.description", { name: invitedBy })}
      footer={switchAccount ?? signIn}
    >
      <dl className="mb-4 space-y-2 border-b pb-4">
        {roles.map((role) => (
          <div key={role}>
            <dt className="font-medium">{t(`people.roles.${role}`)}</dt>
            <dd className="text-muted">{t(`people.roleHints.${role}`)}</dd>
          </div>
        ))}
      </dl>
      <p className="mb-4 text-muted [word-break:auto-phrase]">{t("people.invite.words")}</p>
      {!account && <SsoDoor label="join" query={await searchParams} start={ssoJoinAction.bind(null, token)} />}
      {account ? (
        <Form onSubmit={acceptAction.bind(null, token)} submitLabel={t("people.invite.accept")} submitWide />
      ) : (
        <Form onSubmit={joinAction.bind(null, token)} submitLabel={t("people.invite.join")} submitWide>
          <AccountFields email={email} />
        </Form>
      )}
    </EntryPage>
  );
}
