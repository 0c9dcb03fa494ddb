import { useSyncExternalStore } from "react";
import { DATABASE_AWAY } from "@/lib/domain/outage";

/** What does not answer. */
export type Away = "server" | "database";

const PROBE_MS = 1000;

let away: Away | null = null;
let waiting: Promise<boolean> | null = null;
const listeners = new Set<() => void>();

export const pause = () => new Promise((resolve) => setTimeout(resolve, PROBE_MS));

async function probe(): Promise<Away | null> {
  try {
    const response = await fetch("/api/health", { cache: "no-store" });
    if (response.status < 500) return null;
    // A proxy in front answers for a server that is away, and not in these words.
    return (await response.json()).error.code === DATABASE_AWAY ? "database" : "server";
  } catch {
    return "server";
  }
}

async function watch(): Promise<boolean> {
  for (let wasAway = false; ; wasAway = true) {
    away = await probe();
    for (const listener of listeners) listener();
    if (!away) return wasAway;
    await pause();
  }
}

/** For whatever has just failed: resolves once the server and its database answer, with whether either did not. */
export function untilBack(): Promise<boolean> {
  waiting ??= watch().finally(() => {
    waiting = null;
  });
  return waiting;
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useAway = () =>
  useSyncExternalStore(
    subscribe,
    () => away,
    () => null,
  );
