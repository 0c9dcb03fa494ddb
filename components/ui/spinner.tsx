import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";

/** Give it a `label` unless text beside it already says what is going on. */
export function Spinner({ label, className }: { label?: string; className?: string }) {
  return (
    <span role={label ? "status" : undefined} className={clsx("inline-flex shrink-0", className)}>
      <LoaderCircle aria-hidden className="size-4 animate-spin" />
      {label && <span className="sr-only">{label}</span>}
    </span>
  );
}
