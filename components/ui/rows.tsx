import Link from "next/link";
import type { ReactNode } from "react";
import { LinkPending } from "./link-pending";

type Parts = { lead?: ReactNode; title: ReactNode; detail?: ReactNode; children?: ReactNode };

const ROW_CLASS = "flex min-h-10 flex-wrap items-center gap-x-4 gap-y-1.5 px-4 py-2.5";

/** A list that runs from edge to edge of a flush Card. */
export function Rows({ children }: { children: ReactNode }) {
  return <ul className="divide-y">{children}</ul>;
}

function RowParts({ lead, title, detail, children }: Parts) {
  return (
    <>
      <div className="flex min-w-0 grow basis-56 items-center gap-3">
        {lead}
        <div className="min-w-0">
          <p className="font-medium [word-break:auto-phrase]">{title}</p>
          {detail && <p className="text-[0.8125rem] text-muted">{detail}</p>}
        </div>
      </div>
      {children && <div className="flex max-w-full flex-wrap items-center gap-2">{children}</div>}
    </>
  );
}

export function Row(parts: Parts) {
  return (
    <li className={ROW_CLASS}>
      <RowParts {...parts} />
    </li>
  );
}

export function LinkRow({ href, ...parts }: Parts & { href: string }) {
  return (
    <li>
      <Link
        href={href}
        className={`${ROW_CLASS} relative -outline-offset-2 hover:bg-subtle [li:last-child>&]:rounded-b-[7px]`}
      >
        <RowParts {...parts} />
        <LinkPending />
      </Link>
    </li>
  );
}
