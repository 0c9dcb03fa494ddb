"use client";

import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, use, useId } from "react";
import { FieldContext } from "./field-context";

type Props = Omit<ComponentProps<"input">, "type"> & {
  label: ReactNode;
  hint?: ReactNode;
  type?: "checkbox" | "radio";
};

export function Checkbox({ label, hint, type = "checkbox", className, ...props }: Props) {
  const id = useId();
  return (
    <label className={clsx("flex w-fit cursor-pointer gap-2 py-1 has-disabled:cursor-default", className)}>
      <span className="flex h-lh items-center">
        <input
          type={type}
          name={use(FieldContext).name}
          aria-labelledby={`${id}-label`}
          aria-describedby={hint ? `${id}-hint` : undefined}
          className="size-4"
          {...props}
        />
      </span>
      <span>
        <span id={`${id}-label`}>{label}</span>
        {hint && (
          <span id={`${id}-hint`} className="block text-[0.8125rem] text-muted">
            {hint}
          </span>
        )}
      </span>
    </label>
  );
}
