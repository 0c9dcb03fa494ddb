"use client";

import { Dialog as BaseDialog } from "@base-ui/react/dialog";
import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonClass } from "./button-class";
import { Modal, type ModalProps } from "./modal";

/** A click outside does not close it, since that would throw away what was typed. */
export function Dialog({ wide, ...props }: ModalProps & { wide?: boolean }) {
  return (
    <Modal
      disablePointerDismissal
      className={clsx(
        "inset-x-3 top-3 mx-auto max-h-[calc(100dvh-1.5rem)] rounded-xl border sm:top-[10dvh] sm:max-h-[84dvh]",
        "data-ending-style:scale-98 data-starting-style:scale-98",
        wide ? "max-w-3xl" : "max-w-lg",
      )}
      {...props}
    />
  );
}

/** A button that closes the Dialog or Sheet around it. It reads "Cancel" unless told otherwise. */
export function DialogClose({ children }: { children?: ReactNode }) {
  const t = useTranslations("common");
  return <BaseDialog.Close className={buttonClass()}>{children ?? t("cancel")}</BaseDialog.Close>;
}
