import { useTranslations } from "next-intl";
import { Tabs } from "@/components/ui/tabs";

export function ProjectTabs({ project, className }: { project: string; className?: string }) {
  const t = useTranslations("people.shell");
  const tabs = [
    { href: `/p/${project}`, label: t("heists") },
    { href: `/p/${project}/board`, label: t("board") },
    { href: `/p/${project}/register`, label: useTranslations("register")("title") },
    { href: `/p/${project}/history`, label: useTranslations("ledger")("title") },
    { href: `/p/${project}/settings`, label: t("settings") },
  ];
  return <Tabs label={t("project")} tabs={tabs} className={className} />;
}
