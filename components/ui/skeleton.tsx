import { clsx } from "clsx";
import { useTranslations } from "next-intl";

export function Skeleton({ className = "h-4 w-full" }: { className?: string }) {
  return <div aria-hidden className={clsx("animate-pulse rounded-md bg-hover", className)} />;
}

/** Stands in for a list that is loading, and says so to a screen reader. */
export function SkeletonRows({ rows = 4, className }: { rows?: number; className?: string }) {
  const t = useTranslations("common");
  return (
    <div role="status" className={className}>
      <span className="sr-only">{t("loading")}</span>
      {[...Array(rows).keys()].map((row) => (
        <div key={row} className="flex h-10 items-center gap-3">
          <Skeleton className="size-4" />
          <Skeleton className={clsx("h-3", ["w-2/3", "w-2/5", "w-1/2"][row % 3])} />
        </div>
      ))}
    </div>
  );
}
