import { clsx } from "clsx";

export const CONTROL_CLASS = clsx(
  "block w-full min-w-0 rounded-md border border-control bg-surface px-2.5 text-fg placeholder:text-muted",
  // iOS zooms in on a focused control whose text is under 16 px.
  "text-base sm:pointer-fine:text-sm",
  "-outline-offset-1 aria-invalid:border-danger aria-invalid:outline-danger disabled:bg-subtle disabled:text-muted",
);
