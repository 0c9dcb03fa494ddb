import { clsx } from "clsx";

const VARIANTS = {
  primary: "border-transparent bg-accent-solid text-on-solid shadow-card hover:brightness-90",
  secondary: "border-line-strong bg-surface text-fg shadow-card hover:bg-subtle",
  ghost: "border-transparent text-muted hover:bg-hover hover:text-fg",
  danger: "border-transparent bg-danger-solid text-on-solid shadow-card hover:brightness-90",
};

const SIZES = {
  sm: "min-h-7 gap-1.5 px-2.5 py-0.5 text-[0.8125rem] pointer-coarse:min-h-9",
  md: "min-h-9 gap-1.5 px-3 py-1 text-sm",
  lg: "min-h-10 gap-2 px-4 py-1 text-sm",
  icon: "size-8 pointer-coarse:size-10",
};

export type ButtonLook = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

export function buttonClass({ variant = "secondary", size = "md", className }: ButtonLook = {}) {
  return clsx(
    "relative inline-flex max-w-full shrink-0 select-none items-center justify-center rounded-md border font-medium",
    "transition-[background-color,color,filter] disabled:pointer-events-none disabled:not-data-waiting:opacity-50",
    "[&_svg]:size-4",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}
