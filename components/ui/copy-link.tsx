"use client";

import { Check, Link2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "./button";
import { useCopy } from "./use-copy";

/** Copies the whole address of a path, to paste to a colleague. */
export function CopyLink({ path, className }: { path: string; className?: string }) {
  const t = useTranslations("common");
  const { state, copy } = useCopy();
  return (
    <Button variant="ghost" size="sm" className={className} onClick={() => copy(location.origin + path)}>
      {state === "copied" ? <Check aria-hidden className="text-success" /> : <Link2 aria-hidden />}
      <span aria-live="polite">
        {t(({ idle: "copyLink", copied: "copied", failed: "copyLinkFailed" } as const)[state])}
      </span>
    </Button>
  );
}
