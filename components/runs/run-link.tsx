"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

type Props = { runId: string; className?: string; children: ReactNode };

/** A link to a run of the heist whose page this is. */
export function RunLink({ runId, className, children }: Props) {
  const { project, heist } = useParams<{ project: string; heist: string }>();
  return (
    <Link
      href={`/p/${project}/h/${heist}/runs/${runId}`}
      prefetch={false}
      className={clsx("underline decoration-dotted underline-offset-2 hover:decoration-solid", className)}
    >
      {children}
    </Link>
  );
}

export function OpenRun({ runId }: { runId: string }) {
  const t = useTranslations("runs");
  return (
    <RunLink runId={runId} className="whitespace-nowrap">
      {t("open")}
    </RunLink>
  );
}
