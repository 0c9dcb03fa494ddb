import { useTranslations } from "next-intl";
import { Tabs } from "@/components/ui/tabs";
import { linksTo, PROJECT_PAGES } from "./places";

export function ProjectTabs({ project, className }: { project: string; className?: string }) {
  const t = useTranslations();
  const tabs = linksTo(`/p/${project}`, PROJECT_PAGES, t);
  return <Tabs label={t("people.shell.project")} tabs={tabs} className={className} />;
}
