"use client";

import { use } from "react";
import { Button, type ButtonProps } from "./button";
import { FormContext } from "./form-context";
import { useHydrated } from "./use-hydrated";

/** Disabled until hydration, which also stops Enter: the browser's own submit would lose what was typed. */
export function SubmitButton({ disabled, ...props }: ButtonProps) {
  const { pending } = use(FormContext);
  const hydrated = useHydrated();
  return (
    <Button
      type="submit"
      variant="primary"
      pending={pending}
      disabled={disabled || !hydrated}
      data-waiting={hydrated || disabled ? undefined : ""}
      {...props}
    />
  );
}
