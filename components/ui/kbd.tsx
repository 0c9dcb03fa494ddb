import { clsx } from "clsx";
import type { ComponentProps } from "react";

export function Kbd({ className, ...props }: ComponentProps<"kbd">) {
  return (
    <kbd
      className={clsx(
        "inline-flex h-5 min-w-5 shrink-0 items-center justify-center rounded-sm border border-line-strong bg-subtle px-1",
        "font-medium font-sans text-muted text-xs",
        className,
      )}
      {...props}
    />
  );
}
