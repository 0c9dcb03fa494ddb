import { useTranslations } from "next-intl";
import { STEPS, type Step } from "@/lib/domain/grilling/brief";
import type { Outcome } from "@/lib/domain/heists/heist-state";
import { ProgressTrack, type Stop } from "./progress-track";

type Props = { step: Step; outcome: Outcome | null };

export function StepTrack({ step, outcome }: Props) {
  const t = useTranslations("conversation");
  const stops = STEPS.map((name, place): Stop => {
    const ahead = place - STEPS.indexOf(step);
    const [here, later] = outcome ? (["completed", "skipped"] as const) : (["active", "pending"] as const);
    return { name: t(`step.${name}`), status: ahead < 0 ? "completed" : ahead === 0 ? here : later };
  });
  return <ProgressTrack label={t("heist.steps")} stops={stops} className="max-md:hidden" />;
}

/** The same in a few words, where the track has no room. */
export function StepCount({ step, outcome }: Props) {
  const t = useTranslations("conversation");
  if (outcome) return null;
  return (
    <p className="font-medium md:hidden">
      {t("heist.stepOf", { place: STEPS.indexOf(step) + 1, count: STEPS.length, name: t(`step.${step}`) })}
    </p>
  );
}
