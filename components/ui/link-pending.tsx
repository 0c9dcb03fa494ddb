"use client";

import { useLinkStatus } from "next/link";

/** Underlines the `relative` link around it until its page arrives. It takes no room, so nothing moves. */
export function LinkPending({ className = "bottom-0" }: { className?: string }) {
  const { pending } = useLinkStatus();
  if (!pending) return null;
  return (
    <span aria-hidden data-link-pending className={`absolute inset-x-0 h-0.5 animate-pulse bg-accent ${className}`} />
  );
}
