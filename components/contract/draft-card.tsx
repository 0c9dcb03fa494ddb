import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { compare } from "@/lib/domain/contract/compare";
import type { ContractState } from "@/lib/domain/contract/contract";
import { DiffView } from "./diff-view";
import { TermsView } from "./terms-view";

/** What the Don is asked to sign: the first contract in short, or what an amendment changes. */
export function DraftCard({ draft, signed, path, mayEdit }: ContractState & { path: string; mayEdit: boolean }) {
  const t = useTranslations("contract");
  if (!draft) return null;
  const actions = (
    <>
      <ButtonLink size="sm" href={path}>
        {t("action.open")}
      </ButtonLink>
      {mayEdit && (
        <ButtonLink size="sm" href={`${path}/edit`}>
          <Pencil aria-hidden />
          {t("action.edit")}
        </ButtonLink>
      )}
    </>
  );
  const title = t("draftTitle", { version: draft.version });
  const description = mayEdit && t(signed ? "readChanges" : "readFirst");
  return (
    <Card
      data-read-first
      className="scroll-mt-24 lg:scroll-mt-56"
      aria-label={title}
      {...{ title, description, actions }}
    >
      {signed ? <DiffView diff={compare(signed.terms, draft.terms)} /> : <TermsView terms={draft.terms} />}
    </Card>
  );
}
