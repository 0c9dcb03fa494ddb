import type { ReactNode } from "react";

type Props<T> = {
  of: readonly T[];
  label?: string;
  className?: string;
  children: (item: T, index: number) => ReactNode;
};

/** A list from an accepted output, or nothing if it is empty. */
export function Each<T>({ of: items, label, className = "flex flex-col gap-3", children }: Props<T>) {
  if (items.length === 0) return null;
  return (
    <ul aria-label={label} className={className}>
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an accepted output never changes, and its items have no ids
        <li key={index}>{children(item, index)}</li>
      ))}
    </ul>
  );
}
