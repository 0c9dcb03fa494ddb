"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Action } from "./action-result";
import { Button } from "./button";
import type { ButtonLook } from "./button-class";
import { Dialog, DialogClose } from "./dialog";
import { Form } from "./form";
import { ShownFields, type ShownOnce } from "./shown-fields";
import { useHydrated } from "./use-hydrated";

type Props = {
  button: ButtonLook & { label: string; "aria-label"?: string };
  title: string;
  description?: string;
  submitLabel: string;
  danger?: boolean;
  /** The dialog closes when this succeeds, unless it returns something to copy. */
  onSubmit: Action<FormData, ShownOnce | null>;
  children?: ReactNode;
};

/** A button that opens a form, or with no fields a confirmation. A server component can use it as it is. */
export function FormDialog({ button: { label, ...look }, title, description, danger, ...form }: Props) {
  const t = useTranslations("common");
  const hydrated = useHydrated();
  const [open, setOpen] = useState(false);
  const [shown, setShown] = useState<ShownOnce | null>(null);

  function toggle(next: boolean) {
    if (next) setShown(null);
    setOpen(next);
  }

  const trigger = (
    <Button {...look} disabled={!hydrated} data-waiting="">
      {label}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={title} description={description} open={open} onOpenChange={toggle}>
      {shown ? (
        <div ref={focusFirstField} className="flex flex-col gap-4">
          <ShownFields shown={shown} />
          <div className="flex justify-end">
            <DialogClose>{t("done")}</DialogClose>
          </div>
        </div>
      ) : (
        <Form
          {...form}
          submitVariant={danger ? "danger" : "primary"}
          secondary={<DialogClose />}
          onSuccess={(value) => (value ? setShown(value) : setOpen(false))}
        />
      )}
    </Dialog>
  );
}

function focusFirstField(box: HTMLElement | null) {
  box?.querySelector<HTMLElement>("input, select")?.focus();
}
