import { useSyncExternalStore } from "react";

const subscribe = () => () => {};

/** False on the server and while React takes over its HTML; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
