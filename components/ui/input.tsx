"use client";

import { clsx } from "clsx";
import { type ComponentProps, use } from "react";
import { CONTROL_CLASS } from "./control-class";
import { FieldContext } from "./field-context";

export function Input({ className, ...props }: ComponentProps<"input">) {
  return <input {...use(FieldContext)} className={clsx(CONTROL_CLASS, "h-9", className)} {...props} />;
}
