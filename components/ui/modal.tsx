"use client";

import { Dialog } from "@base-ui/react/dialog";
import { clsx } from "clsx";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { buttonClass } from "./button-class";

export type ModalProps = Pick<Dialog.Popup.Props, "initialFocus" | "finalFocus"> & {
  title: ReactNode;
  description?: ReactNode;
  /** A button that opens it. Or control it with `open` and `onOpenChange`. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  footer?: ReactNode;
  children?: ReactNode;
};

type Props = ModalProps & Pick<Dialog.Root.Props, "modal" | "disablePointerDismissal"> & { className: string };

/** What a Dialog and a Sheet share. */
export function Modal({
  title,
  description,
  trigger,
  open,
  onOpenChange,
  footer,
  modal = true,
  disablePointerDismissal,
  className,
  children,
  ...focus
}: Props) {
  const t = useTranslations("common");
  return (
    <Dialog.Root
      open={open}
      onOpenChange={(next) => onOpenChange?.(next)}
      modal={modal}
      disablePointerDismissal={disablePointerDismissal}
    >
      {trigger && <Dialog.Trigger render={trigger} />}
      <Dialog.Portal>
        {modal && (
          <Dialog.Backdrop
            forceRender
            className="fixed inset-0 bg-scrim transition-opacity data-ending-style:opacity-0 data-starting-style:opacity-0"
          />
        )}
        <Dialog.Popup
          data-modal={modal ? "" : undefined}
          className={clsx(
            "fixed flex flex-col bg-raised shadow-overlay outline-none transition-[opacity,translate,scale]",
            "data-ending-style:opacity-0 data-starting-style:opacity-0",
            className,
          )}
          {...focus}
        >
          <div className="min-h-0 flex-1 overflow-y-auto overscroll-contain p-5">
            <div className="pr-9 not-last:pb-4">
              <Dialog.Title className="font-semibold text-base">{title}</Dialog.Title>
              {description && <Dialog.Description className="mt-1 text-muted">{description}</Dialog.Description>}
            </div>
            {children}
          </div>
          {footer && <div className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">{footer}</div>}
          {/* Last in the order, so that focus starts on the first field. */}
          <div className="absolute top-4 right-4 flex rounded-md bg-raised">
            <Dialog.Close aria-label={t("close")} className={buttonClass({ variant: "ghost", size: "icon" })}>
              <X aria-hidden />
            </Dialog.Close>
          </div>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
