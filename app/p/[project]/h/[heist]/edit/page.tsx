import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { readUpload } from "@/app/read-upload";
import { signedIn } from "@/app/signed-in";
import { RestateForm } from "@/components/conversation/restate-form";
import { Page } from "@/components/shell/page";
import { Notice } from "@/components/ui/notice";
import { mayRestate } from "@/lib/domain/heists/lifecycle";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { readHeistDossier } from "@/lib/operations/heists/read-heist-dossier";
import { restateAction } from "../actions";
import { type Address, heistPath } from "../address";

export default async function EditPage({ params }: { params: Promise<Address> }) {
  const me = await signedIn();
  const address = { ...(await params) };
  const t = await getTranslations("conversation.edit");
  const heist = await load(readHeist, address);
  if (heist.don.id !== me.id || !mayRestate(heist)) redirect(heistPath(address));
  const { title, objective, dossier } = await load(readHeistDossier, address);

  return (
    <Page width="narrow">
      <h2 className="font-semibold text-base">{t("title")}</h2>
      {heist.phase !== "recon" && <Notice tone="warning">{t("endsGrilling")}</Notice>}
      <RestateForm
        stored={{ title, objective, dossier: dossier ?? "" }}
        scope={`${me.id}:${heist.id}`}
        backHref={heistPath(address)}
        restate={restateAction.bind(null, address)}
        readUpload={readUpload}
      />
    </Page>
  );
}
