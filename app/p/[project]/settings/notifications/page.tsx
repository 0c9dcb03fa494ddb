import { Webhook } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { MailChoicesCard } from "@/app/account/mail-choices-card";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { FailuresCard } from "@/components/notifications/failures-card";
import { WebhookFields } from "@/components/notifications/webhook-fields";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { FormDialog } from "@/components/ui/form-dialog";
import { Row, Rows } from "@/components/ui/rows";
import { TestedRow } from "@/components/ui/tested-row";
import { NOTICE_KINDS, type NoticeKind } from "@/lib/domain/notifications/notice";
import { readNotifications } from "@/lib/operations/notifications/webhooks";
import {
  addWebhookAction,
  changeWebhookAction,
  removeWebhookAction,
  retryNotificationAction,
  testWebhookAction,
} from "./actions";

export const generateMetadata = titled((t) => t("notifications.title"));

export default async function NotificationsPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const { admin } = await signedIn();
  const { webhooks, ...failed } = await load(readNotifications, { project });
  const t = await getTranslations("notifications");
  const all = await getTranslations();

  function kindsIn(kinds: NoticeKind[]) {
    if (kinds.length === NOTICE_KINDS.length) return t("webhooks.all");
    return kinds.map((kind) => t(`names.${kind}`)).join(" / ") || t("webhooks.paused");
  }

  const add = admin && (
    <FormDialog
      button={{ label: t("webhooks.add"), variant: "primary" }}
      title={t("webhooks.add")}
      description={t("webhooks.addHelp")}
      submitLabel={t("webhooks.addSubmit")}
      onSubmit={addWebhookAction.bind(null, project)}
    >
      <WebhookFields />
    </FormDialog>
  );
  return (
    <>
      <MailChoicesCard />
      <Card flush title={t("webhooks.title")} description={t("webhooks.description")} actions={add}>
        {webhooks.length === 0 ? (
          <EmptyState
            icon={Webhook}
            title={t("webhooks.none")}
            description={t(admin ? "webhooks.noneForAdmin" : "webhooks.noneForOthers")}
          />
        ) : (
          <Rows>
            {webhooks.map(({ id, receiver, ...webhook }) => {
              const { name, format, kinds } = webhook;
              const detail = [receiver?.host, t(`webhooks.formats.${format}`), kindsIn(kinds)]
                .filter(Boolean)
                .join(" · ");
              if (!receiver)
                return <Row key={id} title={<span className="wrap-anywhere">{name}</span>} detail={detail} />;
              return (
                <TestedRow
                  key={id}
                  name={name}
                  detail={detail}
                  badges={receiver.host === null && <Badge tone="danger">{t("enterAgain")}</Badge>}
                  test={testWebhookAction.bind(null, project, id)}
                >
                  <FormDialog
                    button={{ label: t("change"), "aria-label": t("changeOf", { name }), size: "sm" }}
                    title={t("changeOf", { name })}
                    submitLabel={all("common.save")}
                    onSubmit={changeWebhookAction.bind(null, project, id)}
                  >
                    <WebhookFields webhook={{ ...webhook, allowPrivate: receiver.allowPrivate }} />
                  </FormDialog>
                  <FormDialog
                    button={{ label: t("remove"), "aria-label": t("removeOf", { name }), size: "sm", variant: "ghost" }}
                    title={t("removeOf", { name })}
                    description={t("webhooks.removeHelp")}
                    submitLabel={t("remove")}
                    danger
                    onSubmit={removeWebhookAction.bind(null, project, id)}
                  />
                </TestedRow>
              );
            })}
          </Rows>
        )}
      </Card>
      <FailuresCard {...failed} retry={retryNotificationAction.bind(null, project)} />
    </>
  );
}
