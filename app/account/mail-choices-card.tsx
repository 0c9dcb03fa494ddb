import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { KindsField } from "@/components/notifications/kinds-field";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { SaveForm } from "@/components/ui/save-form";
import { readMailChoices } from "@/lib/operations/notifications/mail-choices";
import { saveMailChoicesAction } from "./actions";

export async function MailChoicesCard() {
  const { email, admin } = await signedIn();
  const { kinds, mailIsSetUp } = await load(readMailChoices, {});
  const t = await getTranslations("notifications.choices");
  const setUp = admin && (
    <ButtonLink size="sm" href="/admin/mail">
      {t("setUp")}
    </ButtonLink>
  );
  return (
    <Card id="notifications" title={t("title")} description={t("description", { email })}>
      <SaveForm onSubmit={saveMailChoicesAction} submitLabel={t("save")}>
        {!mailIsSetUp && <Notice action={setUp}>{t("off")}</Notice>}
        <KindsField label={t("legend")} chosen={kinds} hints />
      </SaveForm>
    </Card>
  );
}
