import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { cache, type ReactNode } from "react";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { HeistMenu } from "@/components/conversation/heist-menu";
import { ProgressTrack } from "@/components/conversation/progress-track";
import { StepCount, StepTrack } from "@/components/conversation/step-track";
import { BudgetLink } from "@/components/runs/budget";
import { HEIST_PAGES, linksTo } from "@/components/shell/places";
import { Badge } from "@/components/ui/badge";
import { Tabs } from "@/components/ui/tabs";
import { mayRestate } from "@/lib/domain/heists/lifecycle";
import { viewHeistHeader } from "@/lib/operations/heists/view-heist-header";
import { abandonAction, handOverAction, tableAction } from "./actions";
import { type Address, heistPath } from "./address";

type Props = { params: Promise<Address>; children: ReactNode };

const heistAt = cache(async (project: string, heist: string) => {
  await signedIn();
  return load(viewHeistHeader, { project, heist });
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { project, heist } = await params;
  return { title: (await heistAt(project, heist)).title };
}

export default async function HeistLayout({ params, children }: Props) {
  const address = { ...(await params) };
  const heist = await heistAt(address.project, address.heist);
  const [t, me] = await Promise.all([getTranslations("conversation"), signedIn()]);
  const { title, status, don, owners, phase, phases } = heist;
  const grilling = phase === "grilling" ? heist.grilling : null;
  const path = heistPath(address);
  const isDon = don.id === me.id;
  const leads = isDon && status === "active";
  const stops = phases.map(({ name, status, skippedByName }) => ({
    name: t(`phase.${name}`),
    status,
    note: skippedByName ? t("progress.skippedBy", { name: skippedByName }) : undefined,
  }));
  const tabs = linksTo(path, HEIST_PAGES, await getTranslations());

  return (
    <>
      <div className="print:hidden top-0 z-1 lg:has-[+[data-conversation]]:sticky bg-surface shadow-[inset_0_-1px_var(--color-line)]">
        <div className="mx-auto max-w-7xl px-4 pt-5 sm:px-6">
          <div className="flex flex-wrap items-start gap-x-4 gap-y-2 lg:items-center">
            <div className="min-w-0 flex-1">
              <h1
                title={title}
                className="flex items-center gap-x-2 font-semibold text-base tracking-tight max-sm:flex-wrap sm:text-xl"
              >
                {/* It tops every page of the heist, so it must leave room for them. The list of heists has it whole. */}
                <span className="wrap-anywhere line-clamp-3 lg:line-clamp-1">{title}</span>{" "}
                {status !== "active" && (
                  <Badge tone={status === "closed" ? "success" : "warning"}>{t(`heist.status.${status}`)}</Badge>
                )}
              </h1>
              <p className="wrap-anywhere text-muted text-xs">
                {t("heist.don", { name: don.name })}
                <BudgetLink budget={heist.budget} href={`${path}/runs`} />
              </p>
            </div>
            <div className="space-y-1 text-xs max-lg:order-last max-lg:w-full">
              <ProgressTrack label={t("heist.phases")} stops={stops} className="lg:justify-end" />
              {status === "active" && <p className="text-muted lg:text-right">{t(`phaseHint.${phase}`)}</p>}
              {grilling && <StepCount {...grilling} />}
            </div>
            {owners.some(({ id }) => id === me.id) && (status === "active" || status === "tabled") && (
              <HeistMenu
                restateHref={leads && mayRestate(heist) ? `${path}/edit` : null}
                table={leads ? tableAction.bind(null, address) : null}
                abandon={isDon ? abandonAction.bind(null, address) : null}
                handOver={handOverAction.bind(null, address)}
                otherOwners={owners.filter(({ id }) => id !== don.id).map(({ id, name }) => ({ userId: id, name }))}
              />
            )}
          </div>
          <div className="mt-2 flex items-center justify-between gap-4">
            <Tabs label={t("heist.tabs")} tabs={tabs} className="-ml-2.5 shadow-none!" />
            {grilling && <StepTrack {...grilling} />}
          </div>
        </div>
      </div>
      {children}
    </>
  );
}
