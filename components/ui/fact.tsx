import type { ReactNode } from "react";

/** A label above its value, within a `<dl>`. In a grid, a `wide` one takes a whole row. */
export function Fact({ label, wide, children }: { label: string; wide?: boolean; children: ReactNode }) {
  return (
    <div className={wide ? "col-span-full" : undefined}>
      <dt className="text-muted text-xs">{label}</dt>
      <dd className="wrap-anywhere tabular-nums">{children}</dd>
    </div>
  );
}
