"use client";

import { clsx } from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import { useSyncExternalStore } from "react";
import { viewerZone } from "./viewer-zone";

const MINUTE = 60_000;

type Props = {
  value: Date | string | number;
  format?: "datetime" | "date" | "relative";
  /** For a day that belongs to one zone wherever it is read. Otherwise the viewer's zone is used. */
  timeZone?: string;
  className?: string;
};

function everyMinute(tick: () => void) {
  const timer = setInterval(tick, MINUTE);
  return () => clearInterval(timer);
}

/** The server knows neither the viewer's zone nor their clock, so it writes UTC and the browser takes over. */
export function Time({ value, format = "datetime", timeZone, className }: Props) {
  const t = useTranslations("common");
  const formatter = useFormatter();
  const minute = useSyncExternalStore(
    everyMinute,
    () => Math.floor(Date.now() / MINUTE),
    () => null,
  );
  const inBrowser = minute !== null;
  const date = new Date(value);
  const zone = timeZone ?? (inBrowser ? viewerZone() : "UTC");

  function text() {
    if (format === "relative" && inBrowser) {
      const now = Date.now();
      return Math.abs(now - date.getTime()) < MINUTE ? t("justNow") : formatter.relativeTime(date, now);
    }
    const day = { year: "numeric", month: "short", day: "numeric", timeZone: zone } as const;
    if (format !== "datetime") return formatter.dateTime(date, day);
    const timeZoneName = inBrowser && !timeZone ? undefined : "short";
    return formatter.dateTime(date, { ...day, hour: "numeric", minute: "2-digit", timeZoneName });
  }

  return (
    // Node and the browser may carry different locale data, and then differ by a space.
    <time
      suppressHydrationWarning
      dateTime={date.toISOString()}
      title={inBrowser ? formatter.dateTime(date, { dateStyle: "long", timeStyle: "long", timeZone: zone }) : undefined}
      className={clsx("whitespace-nowrap", className)}
    >
      {text()}
    </time>
  );
}
