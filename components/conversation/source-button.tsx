"use client";

import { ArrowUpRight } from "lucide-react";
import { type ReactNode, use } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";
import { OpenSource, type Place } from "./source-viewer";

export function SourceButton({ children, ...opened }: Place & { quote: string | null; children: ReactNode }) {
  const open = use(OpenSource);
  return (
    <button
      type="button"
      disabled={!useHydrated()}
      onClick={() => open(opened)}
      className="inline-flex min-h-6 cursor-pointer items-center gap-0.5 rounded-sm text-left font-medium text-accent hover:underline"
    >
      {children}
      <ArrowUpRight aria-hidden className="size-3.5 shrink-0" />
    </button>
  );
}
