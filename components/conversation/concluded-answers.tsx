"use client";

import { useTranslations } from "next-intl";
import type { ConcludedAnswer } from "@/lib/domain/grilling/conclusions";
import { Each } from "./each";

export function ConcludedAnswers({ of }: { of: ConcludedAnswer[] }) {
  const t = useTranslations();
  return (
    <Each of={of}>
      {({ prompt, chosen, text, unknown, raisedAgain }) => (
        <div className="wrap-anywhere">
          <p className="text-muted">{prompt}</p>
          <p className="font-medium">{unknown ? t("conversation.openAssumption") : chosen?.label}</p>
          <p className="whitespace-pre-wrap">{text}</p>
          <Each of={raisedAgain} className="text-muted text-xs">
            {(title) => t("conclusions.raisedAgain", { title })}
          </Each>
        </div>
      )}
    </Each>
  );
}
