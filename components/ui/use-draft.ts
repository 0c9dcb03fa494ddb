import { useCallback, useSyncExternalStore } from "react";

// Memory is the truth while the page lives, so typing works without storage and another tab cannot change the text.
const drafts = new Map<string, string | null>();
const listeners = new Set<() => void>();

const storageKey = (key: string) => `sekisho:draft:${key}`;

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): string | null {
  if (!drafts.has(key)) {
    try {
      drafts.set(key, localStorage.getItem(storageKey(key)));
    } catch {
      drafts.set(key, null);
    }
  }
  return drafts.get(key) ?? null;
}

function write(key: string, text: string | null) {
  drafts.set(key, text);
  try {
    if (text) localStorage.setItem(storageKey(key), text);
    else localStorage.removeItem(storageKey(key));
  } catch {
    // Storage is blocked or full: the draft lasts until the page is closed.
  }
  for (const listener of listeners) listener();
}

/** Text that survives a reload: `[text, setText, discard]`. Discard it once it has been sent. */
export function useDraft(key: string, initial = "") {
  const draft = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
  const setText = useCallback((text: string) => write(key, text), [key]);
  const discard = useCallback(() => write(key, null), [key]);
  return [draft ?? initial, setText, discard] as const;
}
