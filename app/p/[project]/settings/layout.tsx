import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Page } from "@/components/shell/page";
import { linksTo, SETTINGS_PAGES } from "@/components/shell/places";
import { PageHeader } from "@/components/ui/page-header";
import { SideNav } from "@/components/ui/side-nav";

type Props = { params: Promise<{ project: string }>; children: ReactNode };

export default async function SettingsLayout({ params, children }: Props) {
  const t = await getTranslations();
  const here = `/p/${(await params).project}/settings`;
  const groups = (["project", "agents", "code"] as const).map((group) => ({
    label: t(`settings.groups.${group}`),
    links: linksTo(here, SETTINGS_PAGES[group], t),
  }));
  return (
    <Page width="beside">
      <PageHeader title={t("settings.title")} />
      <div className="flex flex-col gap-6 lg:flex-row lg:gap-10">
        <SideNav label={t("settings.title")} groups={groups} />
        <div className="flex min-w-0 flex-1 flex-col gap-6">{children}</div>
      </div>
    </Page>
  );
}
