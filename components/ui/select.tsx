"use client";

import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, use } from "react";
import { CONTROL_CLASS } from "./control-class";
import { FieldContext } from "./field-context";

export function Select({ className, ...props }: ComponentProps<"select">) {
  return (
    <span className={clsx("relative block min-w-0", className)}>
      <select {...use(FieldContext)} className={clsx(CONTROL_CLASS, "h-9 appearance-none truncate pr-8")} {...props} />
      <ChevronDown aria-hidden className="pointer-events-none absolute top-2.5 right-2.5 size-4 text-muted" />
    </span>
  );
}
