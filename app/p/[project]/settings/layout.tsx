import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Page } from "@/components/shell/page";
import { PageHeader } from "@/components/ui/page-header";
import { SideNav } from "@/components/ui/side-nav";

type Props = { params: Promise<{ project: string }>; children: ReactNode };

const GROUPS = {
  project: {
    "": "settings.members.title",
    "/constitution": "settings.constitution.title",
    "/policy": "register.policy.title",
    "/tokens": "settings.tokens.title",
    "/notifications": "notifications.title",
    "/general": "settings.general.title",
  },
  agents: {
    "/seats": "seats.settings.title",
    "/skills": "skills.title",
    "/checking": "verifier.settings.title",
    "/implementer": "implementer.title",
  },
  code: { "/repositories": "repositories.title", "/commands": "commands.title", "/paths": "scans.paths.title" },
} as const;

export default async function SettingsLayout({ params, children }: Props) {
  const t = await getTranslations();
  const here = `/p/${(await params).project}/settings`;
  const groups = (["project", "agents", "code"] as const).map((group) => ({
    label: t(`settings.groups.${group}`),
    links: Object.entries(GROUPS[group]).map(([path, title]) => ({ href: here + path, label: t(title) })),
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
