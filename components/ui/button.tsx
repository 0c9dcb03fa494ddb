"use client";

import type { ComponentProps, MouseEvent } from "react";
import { type ButtonLook, buttonClass } from "./button-class";
import { Spinner } from "./spinner";

export type ButtonProps = ComponentProps<"button"> & ButtonLook & { pending?: boolean };

const ignore = (event: MouseEvent) => event.preventDefault();

export function Button({ variant, size, className, pending, onClick, children, ...props }: ButtonProps) {
  return (
    // A pending button is not `disabled`, which would drop the keyboard's focus. It keeps its width and its name too.
    <button
      type="button"
      aria-disabled={pending || undefined}
      aria-busy={pending || undefined}
      className={buttonClass({ variant, size, className })}
      onClick={pending ? ignore : onClick}
      {...props}
    >
      {pending ? (
        <>
          <span className="inline-flex items-center gap-[inherit] opacity-0">{children}</span>
          <Spinner className="absolute" />
        </>
      ) : (
        children
      )}
    </button>
  );
}
