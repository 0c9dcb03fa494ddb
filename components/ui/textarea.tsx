"use client";

import { clsx } from "clsx";
import { type ComponentProps, use } from "react";
import { CONTROL_CLASS } from "./control-class";
import { FieldContext } from "./field-context";

/** Starts at `rows` lines and grows with its text, where the browser can do that. */
export function Textarea({ rows = 3, className, style, ...props }: ComponentProps<"textarea">) {
  return (
    <textarea
      {...use(FieldContext)}
      rows={rows}
      style={{ minHeight: `calc(${rows}lh + 1rem + 2px)`, ...style }}
      className={clsx(CONTROL_CLASS, "field-sizing-content max-h-[60dvh] py-2", className)}
      {...props}
    />
  );
}
