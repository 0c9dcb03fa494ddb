import { ChevronRight } from "lucide-react";
import { type ReactNode, useId } from "react";

type Props = { title: string; aside: ReactNode; open?: boolean; children: ReactNode };

/** A folding block of the board. */
export function Group({ title, aside, open, children }: Props) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="rounded-lg border bg-surface shadow-card">
      <details open={open} className="group">
        <summary className="flex min-h-10 list-none flex-wrap items-center gap-x-3 rounded-[7px] bg-subtle px-4 py-2 group-open:rounded-b-none group-open:border-b [&::-webkit-details-marker]:hidden">
          <ChevronRight aria-hidden className="size-4 text-muted transition-transform group-open:rotate-90" />
          <h2 id={id} className="grow font-semibold">
            {title}
          </h2>
          {aside}
        </summary>
        {children}
      </details>
    </section>
  );
}
