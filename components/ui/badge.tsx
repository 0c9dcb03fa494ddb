import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone";

type Props = { tone?: Tone; icon?: LucideIcon; plain?: boolean; className?: string; children: ReactNode };

/** `plain` leaves out the pill, for dense rows. */
export function Badge({ tone = "neutral", icon, plain, className, children }: Props) {
  const Icon = icon ?? TONES[tone].icon;
  return (
    <span
      className={clsx(
        "inline-flex max-w-full shrink-0 items-start gap-1 align-middle font-medium text-xs/5",
        TONES[tone].text,
        !plain && ["rounded-[11px] border pr-2 pl-1.5", TONES[tone].box],
        className,
      )}
    >
      <Icon aria-hidden className="mt-1 size-3" strokeWidth={2.5} />
      <span className="wrap-anywhere">{children}</span>
    </span>
  );
}
