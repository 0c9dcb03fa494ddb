"use client";

import { Modal, type ModalProps } from "./modal";

/** A panel at the right edge. With `modal={false}` the page beside it stays in use. */
export function Sheet({ modal = true, ...props }: ModalProps & { modal?: boolean }) {
  return (
    <Modal
      modal={modal}
      disablePointerDismissal={!modal}
      className="inset-y-0 right-0 w-full max-w-xl data-ending-style:translate-x-6 data-starting-style:translate-x-6 sm:border-l"
      {...props}
    />
  );
}
