"use client";

import { useTranslations } from "next-intl";
import { useEffect } from "react";
import { Notice } from "@/components/ui/notice";
import { type Away, useAway } from "./away";
import { patientFetch } from "./patient-fetch";

export function AwayNotice({ away }: { away: Away }) {
  const t = useTranslations("common.away");
  return (
    <div
      role="status"
      data-away-notice
      className="pointer-events-none fixed bottom-3 left-3 z-10 max-w-[calc(100vw-1.5rem)] [body:has([data-away-page])_&]:hidden"
    >
      <Notice tone="warning" className="shadow-overlay">
        {t(`${away}.notice`)}
      </Notice>
    </div>
  );
}

/** Keeps any page on show while the server or its database is away, and says which it is. */
export function AwayWatch() {
  const away = useAway();
  useEffect(() => {
    const plain = window.fetch;
    window.fetch = patientFetch(plain.bind(window));
    return () => {
      window.fetch = plain;
    };
  }, []);
  return away && <AwayNotice away={away} />;
}
