import { Mail } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { FailuresCard } from "@/components/notifications/failures-card";
import { MailFields } from "@/components/notifications/mail-fields";
import { Page } from "@/components/shell/page";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Rows } from "@/components/ui/rows";
import { TestedRow } from "@/components/ui/tested-row";
import { readMailServer } from "@/lib/operations/notifications/mail-server";
import { removeMailServerAction, retryMailAction, saveMailServerAction, testMailAction } from "./actions";

export const generateMetadata = titled((t) => t("notifications.mail.title"));

export default async function MailPage() {
  await signedIn();
  const { server, links, ...failed } = await load(readMailServer, {});
  const t = await getTranslations("notifications");
  const all = await getTranslations();

  const edit = (
    <FormDialog
      button={server ? { label: t("change"), size: "sm" } : { label: t("choices.setUp"), variant: "primary" }}
      title={t("mail.change")}
      submitLabel={all("common.save")}
      onSubmit={saveMailServerAction}
    >
      <MailFields server={server} />
    </FormDialog>
  );
  return (
    <Shell>
      <Page>
        <PageHeader title={t("mail.title")} description={t("mail.description")} />
        <Card flush>
          {server ? (
            <Rows>
              <TestedRow
                name={`${server.host}:${server.port}`}
                detail={t("mail.summary", { sender: server.sender, security: t(`mail.securities.${server.security}`) })}
                badges={server.password === "unreadable" && <Badge tone="danger">{t("enterAgain")}</Badge>}
                test={testMailAction}
              >
                {edit}
                <FormDialog
                  button={{ label: t("remove"), size: "sm", variant: "ghost" }}
                  title={t("mail.remove")}
                  description={t("mail.removeHelp")}
                  submitLabel={t("remove")}
                  danger
                  onSubmit={removeMailServerAction}
                />
              </TestedRow>
            </Rows>
          ) : (
            <EmptyState icon={Mail} title={t("mail.none")} description={t("mail.noneHelp")} action={edit} />
          )}
        </Card>
        {!links.isPublic && <Notice>{t("mail.links", { origin: links.origin })}</Notice>}
        {server && <FailuresCard {...failed} retry={retryMailAction} />}
      </Page>
    </Shell>
  );
}
