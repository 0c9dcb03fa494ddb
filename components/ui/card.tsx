import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

type Props = Omit<ComponentProps<"section">, "title"> & {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  heading?: "h2" | "h3";
  /** No padding, for rows that run from edge to edge. */
  flush?: boolean;
};

export function Card({ title, description, actions, heading = "h2", flush, className, children, ...props }: Props) {
  const Heading = heading;
  return (
    <section className={clsx("min-w-0 rounded-lg border bg-surface shadow-card", className)} {...props}>
      {title && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 not-last:border-b px-4 py-3">
          <div className={clsx("grow", description ? "basis-64" : "basis-40")}>
            <Heading className="font-semibold">{title}</Heading>
            {description && <p className="mt-0.5 text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children && <div className={clsx(!flush && "p-4")}>{children}</div>}
    </section>
  );
}
