import { clsx } from "clsx";
import { Inbox, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type Props = { icon?: LucideIcon; title: ReactNode; description?: ReactNode; action?: ReactNode; className?: string };

export function EmptyState({ icon: Icon = Inbox, title, description, action, className }: Props) {
  return (
    <div className={clsx("flex flex-col items-center px-4 py-10 text-center", className)}>
      <span className="grid size-10 place-items-center rounded-lg border bg-subtle text-muted">
        <Icon aria-hidden className="size-5" strokeWidth={1.75} />
      </span>
      <p className="mt-3 font-medium">{title}</p>
      {description && <p className="mt-1 max-w-md text-balance text-muted [word-break:auto-phrase]">{description}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
