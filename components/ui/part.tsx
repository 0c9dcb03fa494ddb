import type { ReactNode } from "react";

/** One titled part of a side panel. */
export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="flex flex-col gap-2 border-t pt-4">
      <h3 className="font-medium text-muted text-xs">{title}</h3>
      {children}
    </section>
  );
}
