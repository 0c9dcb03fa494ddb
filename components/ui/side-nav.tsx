"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { closestLink } from "./closest-link";

export type NavGroup = { label: string; links: { href: string; label: string }[] };

/** Grouped links: a column beside the page where there is room, and wrapping rows above it where there is not. */
export function SideNav({ label, groups }: { label: string; groups: NavGroup[] }) {
  const links = groups.flatMap((group) => group.links);
  const current = closestLink(links, usePathname());
  return (
    <nav aria-label={label} className="-mx-2 flex shrink-0 flex-col gap-2 lg:w-44 lg:gap-4">
      {groups.map((group) => (
        <div key={group.label}>
          <p className="px-2 pb-1 font-medium text-muted text-xs">{group.label}</p>
          <ul aria-label={group.label} className="flex flex-wrap gap-0.5 lg:flex-col">
            {group.links.map((link) => (
              <li key={link.href}>
                <Link
                  href={link.href}
                  aria-current={link === current ? "page" : undefined}
                  className={clsx(
                    "flex min-h-8 items-center rounded-md px-2 hover:bg-hover",
                    link === current && "bg-hover font-semibold",
                  )}
                >
                  {link.label}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
