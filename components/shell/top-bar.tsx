import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MenuButton } from "@/components/command-menu/menu-button";
import { Logo } from "@/components/ui/logo";
import { ProjectTabs } from "./project-tabs";

type Props = { project?: { slug: string; name: string }; menu: ReactNode };

export function TopBar({ project, menu }: Props) {
  const t = useTranslations();
  return (
    <header className="flex flex-wrap items-center gap-x-2 bg-surface px-4 shadow-[inset_0_-1px_var(--color-line)] sm:px-6 print:hidden">
      <a
        href="#main"
        className="absolute top-2 left-2 z-10 rounded-md border bg-raised px-3 py-1.5 font-medium not-focus:sr-only"
      >
        {t("people.shell.skip")}
      </a>
      <div className="flex h-12 min-w-0 flex-1 items-center gap-2 sm:max-w-xs sm:flex-initial">
        <Link href="/" aria-label={project && t("people.shell.home")} className="flex rounded-md">
          <Logo name={project ? undefined : t("common.productName")} />
        </Link>
        {project && (
          <>
            <span aria-hidden className="mx-1 h-4 w-px shrink-0 rotate-18 bg-line-strong" />
            <Link href={`/p/${project.slug}`} className="truncate rounded-md font-semibold">
              {project.name}
            </Link>
          </>
        )}
      </div>
      {project && (
        <ProjectTabs
          project={project.slug}
          className="max-sm:-mx-2.5 max-sm:order-last max-sm:w-full sm:ml-3 sm:*:h-12"
        />
      )}
      <div className="-mr-3 ml-auto flex">
        <MenuButton />
        {menu}
      </div>
    </header>
  );
}
