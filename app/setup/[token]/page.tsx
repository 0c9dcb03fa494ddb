import { getTranslations } from "next-intl/server";
import { EntryPage } from "@/app/entry-page";
import { AccountFields } from "@/components/people/account-fields";
import { ButtonLink } from "@/components/ui/button-link";
import { Form } from "@/components/ui/form";
import { MessagePage } from "@/components/ui/message-page";
import { readSetup } from "@/lib/operations/people/read-setup";
import { completeSetupAction } from "./actions";

export async function generateMetadata() {
  return { title: (await getTranslations("people.setup"))("title") };
}

export default async function SetupPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const t = await getTranslations("people");
  const state = await readSetup(token);
  if (state === "unknown-link") return <MessagePage title={t("setup.unknown")} description={t("setup.unknownHelp")} />;
  if (state === "done") {
    return (
      <MessagePage title={t("setup.done")} description={t("setup.doneHelp")}>
        <ButtonLink href="/sign-in" variant="primary">
          {t("signIn.submit")}
        </ButtonLink>
      </MessagePage>
    );
  }
  return (
    <EntryPage title={t("setup.title")} description={t("setup.description")}>
      <Form onSubmit={completeSetupAction.bind(null, token)} submitLabel={t("setup.submit")} submitWide>
        <AccountFields />
      </Form>
    </EntryPage>
  );
}
