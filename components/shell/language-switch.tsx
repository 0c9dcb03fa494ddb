"use client";

import { Languages } from "lucide-react";
import { useLocale } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { LANGUAGES, type Language } from "@/lib/domain/language";
import { LANGUAGE_NAMES } from "./language-names";

export function LanguageSwitch({ choose }: { choose: Action<Language> }) {
  const current = useLocale();
  const hydrated = useHydrated();
  const { run, pending, error } = useAction(choose);
  return (
    <div className="flex flex-col items-center gap-2">
      {LANGUAGES.filter((language) => language !== current).map((language) => (
        <Button
          key={language}
          variant="ghost"
          size="sm"
          lang={language}
          disabled={!hydrated}
          pending={pending}
          onClick={() => run(language)}
        >
          <Languages aria-hidden />
          {LANGUAGE_NAMES[language]}
        </Button>
      ))}
      {error && <Notice tone="danger">{error.message}</Notice>}
    </div>
  );
}
