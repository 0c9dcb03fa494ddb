import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { ContractForm } from "@/components/contract/contract-form";
import { Page } from "@/components/shell/page";
import { readContract } from "@/lib/operations/contract/read-contract";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { type Address, heistPath } from "../../address";
import { editAction } from "../actions";

export default async function EditContractPage({ params }: { params: Promise<Address> }) {
  const me = await signedIn();
  const address = { ...(await params) };
  const t = await getTranslations("contract.form");
  const heist = await load(readHeist, address);
  const { contract } = await load(readContract, address);
  if (!contract || heist.don.id !== me.id || heist.status !== "active") redirect(`${heistPath(address)}/contract`);
  const { id, terms, version, signedBy, changes } = contract;
  const slugs = terms.features.map(({ slug }) => slug);

  return (
    <Page width="narrow">
      <div>
        <h2 className="font-semibold text-base">{t(signedBy || version > 1 ? "amendTitle" : "title")}</h2>
        <p className="mt-1 text-muted">{t("hint")}</p>
      </div>
      <ContractForm
        stored={{ id, terms }}
        signedSlugs={signedBy ? slugs : slugs.filter((slug) => !changes.added.includes(slug))}
        scope={`${me.id}:${heist.id}`}
        backHref={heistPath(address)}
        save={editAction.bind(null, address)}
      />
    </Page>
  );
}
