"use client";

import { ChevronDown, Cpu, FolderGit2, LogOut, Mail, UserRound, UsersRound } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Menu, MenuCheckbox, MenuGroup, MenuItem, MenuLink, MenuSeparator } from "@/components/ui/menu";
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
      <Menu trigger={trigger}>
        <MenuGroup label={person.email}>
          <MenuLink href="/account">
            <UserRound aria-hidden />
            {t("account")}
          </MenuLink>
          {person.admin && (
            <MenuLink href="/admin">
              <UsersRound aria-hidden />
              {t("admin")}
            </MenuLink>
          )}
          {person.admin && (
            <MenuLink href="/admin/models">
              <Cpu aria-hidden />
              {models("title")}
            </MenuLink>
          )}
          {person.admin && (
            <MenuLink href="/admin/repositories">
              <FolderGit2 aria-hidden />
              {places("title")}
            </MenuLink>
          )}
          {person.admin && (
            <MenuLink href="/admin/mail">
              <Mail aria-hidden />
              {mail("title")}
            </MenuLink>
          )}
        </MenuGroup>
        <MenuSeparator />
        <MenuGroup label={t("language")}>
          {LANGUAGES.map((language) => (
            <MenuCheckbox key={language} checked={language === current} onCheckedChange={() => choosing.run(language)}>
              <span lang={language}>{LANGUAGE_NAMES[language]}</span>
            </MenuCheckbox>
          ))}
        </MenuGroup>
        <MenuSeparator />
        <MenuItem onClick={() => leaving.run(undefined)}>
          <LogOut aria-hidden />
          {t("signOut")}
        </MenuItem>
      </Menu>
      {error && (
        <Notice tone="danger" className="absolute top-14 right-4 z-10 max-w-xs shadow-overlay">
          {error.message}
        </Notice>
      )}
    </>
  );
}
