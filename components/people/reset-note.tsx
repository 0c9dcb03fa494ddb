import { KeyRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { Time } from "@/components/ui/time";
import type { ResetMark } from "@/lib/domain/people/reset-mark";

/** Goes beside the name on a decision. */
export function ResetNote({ reset, timeZone }: { reset: ResetMark | null; timeZone?: string }) {
  const t = useTranslations("accounts");
  if (!reset) return null;
  return (
    <span className="flex gap-1.5 font-normal text-[0.8125rem] text-warning">
      <KeyRound aria-hidden className="h-lh w-3.5 shrink-0" />
      <span>
        {t.rich("resetNote", { by: reset.by, day: () => <Time value={reset.at} format="date" timeZone={timeZone} /> })}
      </span>
    </span>
  );
}
