import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone";

type Props = { tone?: Tone; title?: ReactNode; action?: ReactNode; className?: string; children?: ReactNode };

const ROLES: Partial<Record<Tone, string>> = { danger: "alert", success: "status" };

export function Notice({ tone = "info", title, action, className, children }: Props) {
  const { icon: Icon, text, box } = TONES[tone];
  return (
    <div role={ROLES[tone]} className={clsx("flex gap-2.5 rounded-lg border px-3 py-2.5 text-sm", box, className)}>
      <Icon aria-hidden className={clsx("h-lh w-4", text, action && "mt-1")} />
      <div className="flex min-w-0 flex-1 flex-wrap items-start gap-x-4 gap-y-2">
        <div className={clsx("wrap-anywhere grow basis-56 space-y-0.5", action && "mt-1")}>
          {title && <p className="font-medium">{title}</p>}
          {children && <div>{children}</div>}
        </div>
        {action && <div className="flex flex-wrap gap-2">{action}</div>}
      </div>
    </div>
  );
}
