import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export function Disclosure({ summary, children, ...props }: ComponentProps<"details"> & { summary: ReactNode }) {
  return (
    <details {...props}>
      <summary className="flex list-none gap-1.5 rounded-md py-1.5 font-medium text-muted hover:text-fg [&::-webkit-details-marker]:hidden">
        <ChevronRight aria-hidden className="h-lh w-4 transition-transform [[open]>summary>&]:rotate-90" />
        <span className="wrap-anywhere flex-1">{summary}</span>
      </summary>
      <div className="pt-1 pb-2 pl-5.5">{children}</div>
    </details>
  );
}
