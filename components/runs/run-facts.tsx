import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Elapsed } from "@/components/conversation/elapsed";
import { Badge } from "@/components/ui/badge";
import { Fact } from "@/components/ui/fact";
import type { Tone } from "@/components/ui/tone";
import type { RunRecord } from "@/lib/domain/runs/run-record";
import type { Usage } from "@/lib/domain/runs/trace";

const TONES: Record<RunRecord["status"], Tone> = {
  queued: "neutral",
  running: "info",
  paused: "warning",
  accepted: "success",
  failed: "danger",
  cancelled: "neutral",
};

export function RunStatus({ status }: Pick<RunRecord, "status">) {
  const t = useTranslations("runs.status");
  return <Badge tone={TONES[status]}>{t(status)}</Badge>;
}

export function Facts({ children }: { children: ReactNode }) {
  return <dl className="grid grid-cols-2 gap-x-6 gap-y-3 sm:grid-cols-4">{children}</dl>;
}

export function Duration({ from, to }: { from: Date; to: Date | null }) {
  const t = useTranslations("runs");
  if (!to) return <Elapsed since={from} label={t("fact.time")} />;
  return t("seconds", { seconds: Math.round((to.getTime() - from.getTime()) / 100) / 10 });
}

export function TokensFact({ usage: { inputTokens, outputTokens, estimated } }: { usage: Usage }) {
  const t = useTranslations("runs");
  if (inputTokens + outputTokens === 0) return null;
  return (
    <Fact label={t("fact.tokens")}>
      {t("inOut", { input: inputTokens, output: outputTokens })} {estimated && t("estimated")}
    </Fact>
  );
}
