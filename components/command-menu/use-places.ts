import { useTranslations } from "next-intl";
import { HEIST_PAGES, linksTo, PROJECT_PAGES, SETTINGS_PAGES } from "@/components/shell/places";
import { useRead } from "@/components/ui/use-read";
import type { CommandGroup } from "./command";

const group = (label: string, links: { href: string; label: string }[]): CommandGroup => ({
  label,
  items: links.map((link) => ({ ...link, id: `${label} ${link.href}` })),
});

/** The pages that can be reached from here. The settings' own are many, so they show only to a search. */
export function usePlaces({ project, heist }: { project?: string; heist?: string }, searching: boolean) {
  const t = useTranslations();
  const mine = useRead<{ projects: { slug: string; name: string }[] }>("/projects");
  const others = (mine?.projects ?? []).filter(({ slug }) => slug !== project);
  const settings = Object.values(SETTINGS_PAGES).flatMap((pages) => linksTo(`/p/${project}/settings`, pages, t));
  return [
    group(t("search.groups.heist"), heist ? linksTo(`/p/${project}/h/${heist}`, HEIST_PAGES, t) : []),
    group(t("search.groups.project"), project ? linksTo(`/p/${project}`, PROJECT_PAGES, t) : []),
    group(t("settings.title"), project && searching ? settings : []),
    group(t("search.groups.elsewhere"), [
      { href: "/", label: t("search.home") },
      { href: "/account", label: t("people.shell.account") },
      ...others.map(({ slug, name }) => ({ href: `/p/${slug}`, label: name })),
    ]),
  ];
}
