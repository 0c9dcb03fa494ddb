"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { closestLink } from "./closest-link";
import { LinkPending } from "./link-pending";

export type Tab = { href: string; label: ReactNode; count?: number; current?: boolean };

/** Links that look like tabs. Unless one says it is `current`, the closest match to the address is. */
export function Tabs({ label, tabs, className }: { label: string; tabs: Tab[]; className?: string }) {
  const pathname = usePathname();
  const undecided = tabs.filter((tab) => tab.current === undefined);
  const current = tabs.find((tab) => tab.current) ?? closestLink(undecided, pathname);
  return (
    <nav
      aria-label={label}
      className={clsx(
        "relative flex gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:none]",
        className,
      )}
    >
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          ref={tab === current ? revealSideways : undefined}
          aria-current={tab === current ? "page" : undefined}
          className={clsx(
            "relative flex h-10 shrink-0 items-center gap-1.5 rounded-t-md border-b-2 px-2.5 font-medium -outline-offset-2",
            tab === current ? "border-accent text-fg" : "border-transparent text-muted hover:text-fg",
          )}
        >
          {tab.label}
          {tab.count !== undefined && <span className="rounded-full bg-hover px-1.5 text-xs/5">{tab.count}</span>}
          <LinkPending className="-bottom-0.5" />
        </Link>
      ))}
    </nav>
  );
}

// scrollIntoView would move the page as well.
function revealSideways(link: HTMLElement | null) {
  const bar = link?.parentElement;
  if (link && bar) bar.scrollLeft = link.offsetLeft - (bar.clientWidth - link.offsetWidth) / 2;
}
