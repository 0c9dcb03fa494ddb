"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Textarea } from "@/components/ui/textarea";
import { useHydrated } from "@/components/ui/use-hydrated";
import { compare } from "@/lib/domain/contract/compare";
import type { Terms } from "@/lib/domain/contract/terms";
import { DiffView } from "./diff-view";
import { LinesField } from "./form-parts";
import { FeatureRows, RequirementRows, RiskRows } from "./terms-rows";
import { tidied, useTermsDraft, withSlugs } from "./use-terms-draft";

export type Edit = { basedOn: string; terms: Terms };

type Props = {
  stored: { id: string; terms: Terms };
  signedSlugs: string[];
  scope: string;
  backHref: string;
  save: Action<Edit>;
};

export function ContractForm({ stored, signedSlugs, scope, backHref, save }: Props) {
  const t = useTranslations("contract");
  const router = useRouter();
  const hydrated = useHydrated();
  const { basedOn, terms, change, rebase, discard } = useTermsDraft(scope, stored);
  const lines = (name: "outOfScope" | "assumptions" | "rules") => (
    <LinesField
      name={`terms.${name}`}
      label={t(`section.${name}`)}
      value={terms[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );

  return (
    <Form
      onSubmit={() => save({ basedOn, terms: tidied(terms) })}
      onSuccess={() => {
        discard();
        router.push(backHref);
      }}
      submitLabel={t("form.save")}
      secondary={
        <ButtonLink href={backHref} onClick={discard}>
          {t("form.discard")}
        </ButtonLink>
      }
    >
      <fieldset disabled={!hydrated} className="space-y-6">
        {(["summary", "objective"] as const).map((name) => (
          <Field key={name} name={`terms.${name}`} label={t(`section.${name}`)}>
            <Textarea rows={2} value={terms[name]} onChange={({ target }) => change({ [name]: target.value })} />
          </Field>
        ))}
        <FeatureRows {...{ terms, change, signedSlugs }} />
        <RequirementRows {...{ terms, change }} />
        {lines("outOfScope")}
        <RiskRows {...{ terms, change }} />
        {lines("assumptions")}
        {lines("rules")}
      </fieldset>
      {basedOn !== stored.id && (
        <Card heading="h3" title={t("form.stale")} description={t("form.staleText")} className="border-warning-line">
          <DiffView diff={compare(stored.terms, withSlugs(tidied(terms)))} />
          <div className="mt-4 flex flex-wrap gap-2">
            <Button onClick={rebase}>{t("form.keepMine")}</Button>
            <Button onClick={discard}>{t("form.takeNewest")}</Button>
          </div>
        </Card>
      )}
    </Form>
  );
}
