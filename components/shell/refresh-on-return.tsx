"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** For a page that spans projects and so follows no one ledger: it is read again when its tab comes back into view. */
export function RefreshOnReturn() {
  const router = useRouter();
  useEffect(() => {
    const refresh = () => document.visibilityState === "visible" && router.refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [router]);
  return null;
}
