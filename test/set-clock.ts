import { onTestFinished, vi } from "vitest";

/** Stops the clock at this moment until the test ends. Timers still run. */
export function setClock(time: string) {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.setSystemTime(new Date(time));
  onTestFinished(() => void vi.useRealTimers());
}
