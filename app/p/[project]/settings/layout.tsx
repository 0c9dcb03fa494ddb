import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Page } from "@/components/shell/page";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";

type Props = { params: Promise<{ project: string }>; children: ReactNode };

export default async function SettingsLayout({ params, children }: Props) {
  const t = await getTranslations("settings");
  const here = `/p/${(await params).project}/settings`;
  const tabs = [
    { href: here, label: t("members.title") },
    { href: `${here}/constitution`, label: t("constitution.title") },
    { href: `${here}/policy`, label: (await getTranslations("register"))("policy.title") },
    { href: `${here}/skills`, label: (await getTranslations("skills"))("title") },
    { href: `${here}/seats`, label: (await getTranslations("seats"))("settings.title") },
    { href: `${here}/checking`, label: (await getTranslations("verifier"))("settings.title") },
    { href: `${here}/implementer`, label: (await getTranslations("implementer"))("title") },
    { href: `${here}/repositories`, label: (await getTranslations("repositories"))("title") },
    { href: `${here}/commands`, label: (await getTranslations("commands"))("title") },
    { href: `${here}/paths`, label: (await getTranslations("scans"))("paths.title") },
    { href: `${here}/tokens`, label: t("tokens.title") },
    { href: `${here}/general`, label: t("general.title") },
  ];
  return (
    <Page>
      <div className="flex flex-col gap-2">
        <PageHeader title={t("title")} />
        <Tabs label={t("title")} tabs={tabs} />
      </div>
      {children}
    </Page>
  );
}
