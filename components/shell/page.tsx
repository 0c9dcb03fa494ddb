import { clsx } from "clsx";
import type { ComponentProps } from "react";

const WIDTHS = { narrow: "max-w-2xl", normal: "max-w-4xl", beside: "max-w-4xl lg:max-w-6xl", wide: "max-w-7xl" };

/** A page's width and padding, and the gap between its parts. The shell's `<main>` has none of its own. */
export function Page({
  width = "normal",
  className,
  ...props
}: ComponentProps<"div"> & { width?: keyof typeof WIDTHS }) {
  return (
    <div
      className={clsx("mx-auto flex w-full flex-col gap-6 px-4 py-6 sm:px-6 sm:py-8", WIDTHS[width], className)}
      {...props}
    />
  );
}
