import { useTranslations } from "next-intl";
import type { Entry } from "@/lib/domain/conversation/timeline";
import { Byline } from "./byline";

export function ScoutMessage({ speaker, summary, points, unverified }: Extract<Entry, { type: "scouted" }>) {
  const t = useTranslations("recon");
  return (
    <div className="wrap-anywhere sm:max-w-[88%]">
      <Byline speaker={speaker} />
      <p className="whitespace-pre-wrap">{summary}</p>
      {unverified > 0 && <p className="mt-1 text-[0.8125rem] text-muted">{t("counted", { points, unverified })}</p>}
    </div>
  );
}
