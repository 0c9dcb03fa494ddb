"use client";

import { Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { isComposing } from "@/components/ui/is-composing";
import { Kbd } from "@/components/ui/kbd";
import { useHydrated } from "@/components/ui/use-hydrated";
import { modifierKey } from "./modifier-key";

// Most visits never open them, so they are not sent with the page.
const CommandMenu = lazy(async () => ({ default: (await import("./command-menu")).CommandMenu }));
const Shortcuts = lazy(async () => ({ default: (await import("./shortcuts")).Shortcuts }));

const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select, [role=menu]";

const focus = (input: HTMLInputElement | null) => input?.focus();

function askedFor(event: KeyboardEvent) {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  // A form in a dialog would lose what was typed.
  if (altKey || isComposing(event) || document.querySelector("[role=dialog][data-modal]")) return null;
  if (ctrlKey || metaKey) return key.toLowerCase() === "k" ? "menu" : null;
  return key === "?" && !(target instanceof Element && target.closest(TYPING)) ? "shortcuts" : null;
}

/** Opens the command menu, as Ctrl+K does anywhere. `?` opens the list of shortcuts. */
export function MenuButton() {
  const t = useTranslations("search");
  const hydrated = useHydrated();
  const [shown, setShown] = useState<"menu" | "shortcuts" | null>(null);
  const [typed, setTyped] = useState("");
  const button = useRef<HTMLButtonElement>(null);
  const cameFrom = useRef<HTMLElement>(null);

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const asked = askedFor(event);
      if (!asked) return;
      event.preventDefault();
      // Focus that is handed back to the body would land on the skip link, and show it.
      const { activeElement, body } = document;
      cameFrom.current = activeElement === body ? button.current : (activeElement as HTMLElement);
      setShown(asked);
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  function show(next: typeof shown) {
    setShown(next);
    setTyped("");
  }
  const close = () => show(null);
  // Takes the keys that are typed while the menu's code is on its way, which would otherwise act on the page.
  const standIn = shown === "menu" && (
    <input
      ref={focus}
      aria-label={t("open")}
      placeholder={t("open")}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={({ key }) => key === "Escape" && close()}
      className="fixed inset-x-3 top-3 z-10 mx-auto h-12 w-[calc(100%-1.5rem)] max-w-xl rounded-xl border bg-raised px-10 text-base shadow-overlay outline-none sm:top-[10dvh]"
    />
  );
  // In the name too, since voice control goes by the words that a button shows.
  const keys = hydrated ? `${modifierKey()} K` : "";
  return (
    <>
      <Button
        ref={button}
        variant="ghost"
        aria-label={`${t("open")} ${keys}`.trim()}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        disabled={!hydrated}
        data-waiting=""
        className="max-lg:px-2"
        onClick={({ currentTarget }) => {
          cameFrom.current = currentTarget;
          setShown("menu");
        }}
      >
        <Search aria-hidden />
        <Kbd aria-hidden className="w-12 pointer-coarse:hidden max-lg:hidden">
          {keys}
        </Kbd>
      </Button>
      <Suspense fallback={standIn}>
        {shown === "menu" && (
          <CommandMenu {...{ cameFrom, typed, setTyped, close }} showShortcuts={() => show("shortcuts")} />
        )}
        {shown === "shortcuts" && <Shortcuts cameFrom={cameFrom} close={close} />}
      </Suspense>
    </>
  );
}
