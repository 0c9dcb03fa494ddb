"use client";

import type { ReactNode } from "react";
import { useHydrated } from "./use-hydrated";

/** What a closed fold holds. Nobody sees it at first, so the browser draws it and the server is spared. */
export function Folded({ children }: { children: ReactNode }) {
  return useHydrated() && children;
}
