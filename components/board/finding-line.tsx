import { clsx } from "clsx";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Time } from "@/components/ui/time";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import { useBoard } from "./board-context";
import { SeverityMark, StatusMarks } from "./marks";
import { isDecidable, type Selection } from "./use-selection";

export function FindingLine({ finding, selection }: { finding: FindingRow; selection: Selection }) {
  const t = useTranslations("board");
  const assigned = useTranslations("scans.assignee");
  const { view, params, hrefWith } = useBoard();
  const { id, key, title, severity, returnTo, foundIn, location, assignee, createdAt } = finding;
  const isOpen = params.finding === key;
  return (
    <li
      className={clsx(
        "relative flex gap-3 px-4 py-2.5 last:rounded-b-[7px]",
        "-outline-offset-2 outline-accent has-[a:focus-visible]:outline-2",
        isOpen ? "bg-accent-soft" : "hover:bg-subtle",
      )}
    >
      {(view.mayFile || view.terms) && (
        <span className="flex h-5 w-4 shrink-0 items-center">
          {isDecidable(finding) && (
            <label className="relative z-1 -m-2 flex cursor-pointer p-2">
              <input
                type="checkbox"
                className="size-4"
                aria-label={t("selection.row", { finding: key })}
                checked={selection.has(id)}
                onChange={() => selection.toggle(id)}
              />
            </label>
          )}
        </span>
      )}
      <div className="flex min-w-0 flex-1 flex-wrap items-start gap-x-3 gap-y-1 leading-5 md:flex-nowrap">
        <span className="shrink-0 truncate text-muted max-md:max-w-32 md:w-32">#{returnTo.feature}</span>
        <span className="flex shrink-0 md:w-18">
          <SeverityMark plain severity={severity} />
        </span>
        <div className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-4 gap-y-1 max-md:order-last max-md:basis-full">
          <Link
            href={hrefWith({ finding: key })}
            scroll={false}
            prefetch={false}
            data-finding={key}
            aria-current={isOpen || undefined}
            className="flex scroll-my-20 gap-2 outline-none after:absolute after:inset-0"
          >
            <span className="shrink-0 text-muted md:min-w-10">{key}</span>{" "}
            <span className="wrap-anywhere font-medium">{title}</span>
          </Link>
          <span className="flex min-w-0 flex-wrap gap-x-3 text-muted text-xs/5 empty:hidden">
            {location && <span className="max-w-64 truncate font-mono">{location}</span>}
            {foundIn && foundIn !== returnTo.feature && <span>{t("foundIn", { feature: foundIn })}</span>}
            {assignee && <span>{assigned("mark", { name: assignee.name })}</span>}
            <StatusMarks plain finding={finding} />
          </span>
        </div>
        <Time value={createdAt} format="relative" className="ml-auto text-right text-muted text-xs/5 md:min-w-22" />
      </div>
    </li>
  );
}
