import { getTranslations } from "next-intl/server";
import { ButtonLink } from "@/components/ui/button-link";
import { MessagePage } from "@/components/ui/message-page";

export default async function NotFound() {
  const t = await getTranslations("common");
  return (
    <MessagePage title={t("notFound.title")} description={t("notFound.description")}>
      {/* A layout that finds nothing gives no title either. */}
      <title>{t("notFound.title")}</title>
      <ButtonLink href="/" variant="primary">
        {t("goHome")}
      </ButtonLink>
    </MessagePage>
  );
}
