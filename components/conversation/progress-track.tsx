import { clsx } from "clsx";
import { Circle, CircleCheck, CircleDot, CircleSlash } from "lucide-react";
import { useTranslations } from "next-intl";
import type { PhaseStatus } from "@/lib/domain/heists/heist-state";

const LOOKS = {
  pending: { icon: Circle, color: "text-muted" },
  active: { icon: CircleDot, color: "text-accent" },
  completed: { icon: CircleCheck, color: "text-success" },
  skipped: { icon: CircleSlash, color: "text-muted" },
};

export type Stop = { name: string; status: PhaseStatus; note?: string };

/** Five Japanese names fit across a phone only if they are set smaller and closer. */
const NARROW_JAPANESE = "max-sm:[&:lang(ja)]:text-[0.6875rem] max-sm:[&:lang(ja)]:[font-feature-settings:'palt']";

/** A row of phases or steps. */
export function ProgressTrack({ label, stops, className }: { label: string; stops: Stop[]; className?: string }) {
  const t = useTranslations("conversation.progress");
  return (
    <ol
      aria-label={label}
      className={clsx("flex flex-wrap items-center gap-x-2 gap-y-1 text-xs", NARROW_JAPANESE, className)}
    >
      {stops.map(({ name, status, note }) => {
        const { icon: Icon, color } = LOOKS[status];
        return (
          <li
            key={name}
            title={note}
            aria-current={status === "active" ? "step" : undefined}
            className={clsx(
              "relative flex items-center gap-1 sm:not-last:after:ml-1 sm:not-last:after:w-3 sm:not-last:after:border-line-strong sm:not-last:after:border-t",
              status === "active" ? "font-medium" : "text-muted",
            )}
          >
            <Icon aria-hidden className={clsx("size-3.5", color)} />
            {name}
            <span className="sr-only">: {note ?? t(status)}</span>
          </li>
        );
      })}
    </ol>
  );
}
