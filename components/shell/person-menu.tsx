"use client";

import { ChevronDown, Cpu, FolderGit2, LogOut, Mail, UserRound, UsersRound } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Menu } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { LANGUAGES, type Language } from "@/lib/domain/language";
import { Avatar } from "./avatar";
import { LANGUAGE_NAMES } from "./language-names";

type Props = {
  person: { name: string; email: string; admin: boolean };
  chooseLanguage: Action<Language>;
  signOut: Action<void>;
};

export function PersonMenu({ person, chooseLanguage, signOut }: Props) {
  const t = useTranslations("people.shell");
  const models = useTranslations("seats.models");
  const places = useTranslations("repositories.places");
  const mail = useTranslations("notifications.mail");
  const hydrated = useHydrated();
  const current = useLocale();
  const choosing = useAction(chooseLanguage);
  const leaving = useAction(async () => {
    const result = await signOut();
    // A full load, so that nothing of this person's stays in the router's memory.
    if (result.ok) location.assign("/sign-in");
    return result;
  });
  const error = choosing.error ?? leaving.error;

  const pages = [
    { label: t("account"), icon: <UserRound aria-hidden />, href: "/account" },
    person.admin && { label: t("admin"), icon: <UsersRound aria-hidden />, href: "/admin" },
    person.admin && { label: models("title"), icon: <Cpu aria-hidden />, href: "/admin/models" },
    person.admin && { label: places("title"), icon: <FolderGit2 aria-hidden />, href: "/admin/repositories" },
    person.admin && { label: mail("title"), icon: <Mail aria-hidden />, href: "/admin/mail" },
  ];
  const languages = LANGUAGES.map((lang) => ({
    label: LANGUAGE_NAMES[lang],
    lang,
    checked: lang === current,
    run: () => void choosing.run(lang),
  }));
  const leave = { label: t("signOut"), icon: <LogOut aria-hidden />, run: () => void leaving.run(undefined) };

  const trigger = (
    <Button
      variant="ghost"
      aria-label={t("menu", { name: person.name })}
      disabled={!hydrated}
      data-waiting=""
      pending={leaving.pending}
    >
      <Avatar name={person.name} />
      <span className="max-w-40 truncate max-md:hidden">{person.name}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <>
      <Menu
        trigger={trigger}
        groups={[{ label: person.email, items: pages }, { label: t("language"), items: languages }, { items: [leave] }]}
      />
      {error && (
        <Notice tone="danger" className="absolute top-14 right-4 z-10 max-w-xs shadow-overlay">
          {error.message}
        </Notice>
      )}
    </>
  );
}
