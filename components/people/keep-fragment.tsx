"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { signInPath } from "@/lib/domain/people/return-path";

/** A server never sees what follows a link's `#`, so the browser adds it to the page to open after signing in. */
export function KeepFragment({ next }: { next: string }) {
  const router = useRouter();
  useEffect(() => {
    if (location.hash && !next.includes("#")) router.replace(signInPath(next + location.hash), { scroll: false });
  }, [next, router]);
  return null;
}
