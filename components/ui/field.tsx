"use client";

import { clsx } from "clsx";
import { CircleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, use, useId } from "react";
import { FieldContext } from "./field-context";
import { FormContext } from "./form-context";

type Props = {
  /** Names the control, and shows the form's error when that names this field. */
  name?: string;
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  optional?: boolean;
  hideLabel?: boolean;
  /** A fieldset, for several checkboxes or radios under one label. */
  group?: boolean;
  className?: string;
  children: ReactNode;
};

export function Field({ name, label, hint, error, optional, hideLabel, group, className, children }: Props) {
  const t = useTranslations("common");
  const id = useId();
  const formError = use(FormContext).error;
  const message = error ?? (name && formError?.field === name ? formError.message : undefined);
  const describedBy = clsx(message && `${id}-error`, hint && `${id}-hint`) || undefined;
  const [Box, Label] = group ? (["fieldset", "legend"] as const) : (["div", "label"] as const);
  const control = { id, name, "aria-describedby": describedBy, "aria-invalid": message ? true : undefined } as const;
  return (
    <Box data-field={name} aria-describedby={group ? describedBy : undefined} className={clsx("min-w-0", className)}>
      <Label htmlFor={group ? undefined : id} className={hideLabel ? "sr-only" : "mb-1.5 block w-fit font-medium"}>
        {label}
        {optional && <span className="ml-1 font-normal text-muted text-xs"> {t("optional")}</span>}
      </Label>
      <FieldContext value={group ? { name } : control}>{children}</FieldContext>
      {message && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 flex gap-1.5 text-[0.8125rem] text-danger">
          <CircleAlert aria-hidden className="h-lh w-3.5" />
          {message}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-[0.8125rem] text-muted">
          {hint}
        </p>
      )}
    </Box>
  );
}
