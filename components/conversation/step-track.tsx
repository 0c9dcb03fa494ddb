import { useTranslations } from "next-intl";
import { STEPS, type Step } from "@/lib/domain/grilling/brief";
import type { Outcome } from "@/lib/domain/heists/heist-state";
import { ProgressTrack, type Stop } from "./progress-track";

export function StepTrack({ step, outcome }: { step: Step; outcome: Outcome | null }) {
  const t = useTranslations("conversation");
  const stops = STEPS.map((name, place): Stop => {
    const ahead = place - STEPS.indexOf(step);
    const [here, later] = outcome ? (["completed", "skipped"] as const) : (["active", "pending"] as const);
    return { name: t(`step.${name}`), status: ahead < 0 ? "completed" : ahead === 0 ? here : later };
  });
  return <ProgressTrack label={t("heist.steps")} stops={stops} />;
}
