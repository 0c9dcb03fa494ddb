"use client";

import { useSyncExternalStore } from "react";

function everySecond(tick: () => void) {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

const secondsNow = () => Math.floor(Date.now() / 1000);

export function Elapsed({ since, label }: { since: Date; label: string }) {
  const now = useSyncExternalStore(everySecond, secondsNow, () => 0);
  const seconds = Math.max(0, now - Math.floor(since.getTime() / 1000));
  return (
    <span role="timer" aria-label={label} className="text-muted tabular-nums">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
