import { getTranslations } from "next-intl/server";
import { ButtonLink } from "@/components/ui/button-link";
import { MessagePage } from "@/components/ui/message-page";
import { titled } from "./titled";

export const generateMetadata = titled((t) => t("common.notFound.title"));

export default async function NotFound() {
  const t = await getTranslations("common");
  return (
    <MessagePage title={t("notFound.title")} description={t("notFound.description")}>
      <ButtonLink href="/" variant="primary">
        {t("goHome")}
      </ButtonLink>
    </MessagePage>
  );
}
