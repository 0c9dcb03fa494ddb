"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type SubmitEvent, useTransition } from "react";
import { FeatureOptions, useApproach } from "@/components/board/feature-options";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Field } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Spinner } from "@/components/ui/spinner";
import type { FeatureChoices } from "@/lib/domain/features/feature-choices";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { SEVERITIES } from "@/lib/domain/severity";
import { REGISTER_FILTERS, type RegisterParams, registerHref, registerQuery } from "./register-address";

type Props = {
  project: string;
  params: RegisterParams;
  lastWeek: { from: string; to: string };
  people: { id: string; name: string }[];
  features: FeatureChoices & { baseline: boolean };
};

/** Sent with a button, since a date is not whole until its last digit. */
export function RegisterFilters({ project, params, lastWeek, people, features }: Props) {
  const t = useTranslations("register.filters");
  const severities = useTranslations("board.severities");
  const router = useRouter();
  const [pending, start] = useTransition();
  const [near, approach] = useApproach();
  const choices = {
    severity: SEVERITIES.map((severity) => [severity, severities(severity)]),
    by: [["me", t("me")], ...people.map(({ id, name }) => [id, name])],
    feature: features.baseline ? [[BASELINE, `#${BASELINE}`]] : [],
  };

  function apply(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const chosen = Object.fromEntries(REGISTER_FILTERS.map((name) => [name, formText(form, name).trim()]));
    start(() => router.push(registerHref(project, chosen), { scroll: false }));
  }

  return (
    <search {...approach} aria-label={t("label")}>
      <form onSubmit={apply} className="grid grid-cols-2 items-end gap-2 lg:flex lg:flex-wrap">
        <input type="hidden" name="status" value={params.status ?? ""} />
        <input type="hidden" name="heist" value={params.heist ?? ""} />
        {/* Keyed, so that the fields follow the address on Back, while the buttons keep the focus. */}
        <div key={registerQuery(params)} className="contents">
          <Field name="q" label={t("q")} className="lg:min-w-32 lg:flex-1">
            <Input type="search" maxLength={200} defaultValue={params.q} placeholder={t("placeholder")} />
          </Field>
          {(["severity", "by", "feature"] as const).map((name) => (
            <Field key={name} name={name} label={t(name)} className="lg:w-28">
              <Select defaultValue={params[name] ?? ""}>
                <option value="">{t("any")}</option>
                {name === "feature" && (
                  <FeatureOptions {...{ project, features }} chosen={params.feature} wanted={near} titled={false} />
                )}
                {choices[name].map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
            </Field>
          ))}
          {(["from", "asOf"] as const).map((name) => (
            <Field key={name} name={name} label={t(name)} className="lg:w-36">
              <Input type="date" min="1970-01-01" max="9998-12-31" defaultValue={params[name]} />
            </Field>
          ))}
        </div>
        <div className="col-span-2 flex gap-2">
          <Button type="submit">
            {pending && <Spinner />}
            {t("apply")}
          </Button>
          <ButtonLink
            variant="ghost"
            href={registerHref(project, {
              ...params,
              id: "",
              page: "",
              status: "",
              from: lastWeek.from,
              asOf: lastWeek.to,
            })}
            prefetch={false}
            scroll={false}
          >
            {t("lastWeek")}
          </ButtonLink>
          {REGISTER_FILTERS.some((name) => params[name]) && (
            <ButtonLink variant="ghost" href={registerHref(project)} prefetch={false} scroll={false}>
              {t("clear")}
            </ButtonLink>
          )}
        </div>
      </form>
    </search>
  );
}
