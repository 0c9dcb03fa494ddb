import { clsx } from "clsx";
import type { ReactNode } from "react";

type Props = {
  title: ReactNode;
  eyebrow?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
};

export function PageHeader({ title, eyebrow, description, actions, className }: Props) {
  return (
    <div className={clsx("flex flex-wrap items-start gap-x-6 gap-y-3", className)}>
      <div className="min-w-0 grow basis-64">
        {eyebrow && <div className="mb-1 text-muted text-xs">{eyebrow}</div>}
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        {description && <p className="mt-1 max-w-2xl text-pretty text-muted">{description}</p>}
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
