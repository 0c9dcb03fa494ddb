"use client";

import { clsx } from "clsx";
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import type { Action } from "./action-result";
import type { ButtonLook } from "./button-class";
import { FormContext } from "./form-context";
import { SENDING_FIELD } from "./form-text";
import { isComposing } from "./is-composing";
import { Notice } from "./notice";
import { SubmitButton } from "./submit-button";
import { useAction } from "./use-action";

type Props<T> = Omit<ComponentProps<"form">, "onSubmit" | "action" | "method"> & {
  /** Return the action's result; the form shows the wait and the error. */
  onSubmit: Action<FormData, T>;
  onSuccess?: (value: T) => void;
  resetOnSuccess?: boolean;
  /** Without it, put a <SubmitButton> among the children. */
  submitLabel?: ReactNode;
  submitVariant?: ButtonLook["variant"];
  submitWide?: boolean;
  /** Other buttons, before the submit button. */
  secondary?: ReactNode;
};

export function Form<T>({
  onSubmit,
  onSuccess,
  resetOnSuccess,
  submitLabel,
  submitVariant = "primary",
  submitWide,
  secondary,
  onKeyDown,
  className,
  children,
  ...props
}: Props<T>) {
  const { run, pending, error } = useAction(onSubmit);
  const [errorField, setErrorField] = useState<HTMLElement | null>(null);
  const sending = useRef(false);
  const sendingId = useRef<string>(null);

  useEffect(() => {
    if (error && errorField) reveal(errorField);
  }, [error, errorField]);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    // React bubbles through portals, so a dialog's form would also submit the form that it was opened from.
    event.stopPropagation();
    if (sending.current || pending) return;
    sending.current = true;
    const form = event.currentTarget;
    const fields = new FormData(form, event.nativeEvent.submitter);
    // Not randomUUID, which a page over plain HTTP lacks.
    sendingId.current ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
    fields.set(SENDING_FIELD, sendingId.current);
    run(fields).then(
      (result) => {
        sending.current = false;
        if (!result.ok) return setErrorField(findField(form, result.field));
        sendingId.current = null;
        if (resetOnSuccess) form.reset();
        onSuccess?.(result.value);
      },
      // A redirect, which the router is already following.
      () => {
        sending.current = false;
      },
    );
  }

  function handleKey(event: KeyboardEvent<HTMLFormElement>) {
    if (isComposing(event)) {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
      return;
    }
    onKeyDown?.(event);
    const send = event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.defaultPrevented;
    if (send && event.target instanceof HTMLTextAreaElement && event.target.form === event.currentTarget) {
      event.preventDefault();
      event.currentTarget.requestSubmit();
    }
  }

  return (
    <FormContext value={{ pending, error }}>
      {/* POST keeps the fields out of the address even if the browser submits by itself. */}
      <form
        method="post"
        onSubmit={submit}
        onKeyDown={handleKey}
        className={clsx("flex flex-col gap-4", className)}
        {...props}
      >
        {children}
        {error && !errorField && <Notice tone="danger">{error.message}</Notice>}
        {(submitLabel || secondary) && (
          <div className="flex flex-wrap items-center justify-end gap-2">
            {secondary}
            {submitLabel && (
              <SubmitButton variant={submitVariant} className={clsx(submitWide && "grow")}>
                {submitLabel}
              </SubmitButton>
            )}
          </div>
        )}
      </form>
    </FormContext>
  );
}

function findField(form: HTMLFormElement, name: string | undefined) {
  return name ? form.querySelector<HTMLElement>(`[data-field="${CSS.escape(name)}"]`) : null;
}

function reveal(field: HTMLElement) {
  field.closest("details")?.setAttribute("open", "");
  field.querySelector<HTMLElement>("input, textarea, select")?.focus();
}
