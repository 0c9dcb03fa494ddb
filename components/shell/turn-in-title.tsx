"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";

const POLL_MS = 10_000;
const LIMIT_MS = 30_000;
/** A burst of live updates costs one request. */
const SETTLE_MS = 700;

/** It asks by itself, since a tab in the background has given up its event stream, and that is where a title is read. */
function useTurns(renderedAt: number): number {
  const [count, setCount] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a page that was rendered again may have news.
  useEffect(() => {
    let stopped = false;
    async function ask() {
      // A request that hangs, as after a laptop's sleep, would end the asking for good.
      const signal = AbortSignal.timeout(LIMIT_MS);
      const reply = await fetch("/api/v1/account/turns", { cache: "no-store", signal }).catch(() => null);
      const turns: { count: number } | null = reply?.ok ? await reply.json().catch(() => null) : null;
      if (stopped) return;
      if (reply?.status === 401) return setCount(0);
      if (turns) setCount(turns.count);
      timer = window.setTimeout(ask, POLL_MS);
    }
    let timer = window.setTimeout(ask, SETTLE_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [renderedAt]);

  return count;
}

/** Puts "(1) Your turn" before the title of whichever page is open. */
export function TurnInTitle({ renderedAt }: { renderedAt: number }) {
  const t = useTranslations("notifications");
  const count = useTurns(renderedAt);
  const mark = count > 0 ? `${t("turn", { count })} · ` : "";

  useEffect(() => {
    if (!mark) return;
    function markTitle() {
      // Between two pages there is no title, and setting one would leave an element that Next does not own.
      if (document.title && !document.title.startsWith(mark)) document.title = mark + document.title;
    }
    // Next writes the title anew at each navigation.
    const observer = new MutationObserver(markTitle);
    observer.observe(document.head, { childList: true, characterData: true, subtree: true });
    markTitle();
    return () => {
      observer.disconnect();
      if (document.title.startsWith(mark)) document.title = document.title.slice(mark.length);
    };
  }, [mark]);

  return null;
}
