import { useEffect, useState } from "react";

const RETRY_MS = 3000;

/**
 * What the REST API gives for a path, once it has, and null if it refuses. For what a page can do without, so a failure
 * is quietly tried again.
 */
export function useRead<T>(path: string | null): T | null | undefined {
  const [read, setRead] = useState<{ path: string; value: T | null }>();
  useEffect(() => {
    if (path === null) return;
    const left = new AbortController();
    async function ask(path: string) {
      try {
        const response = await fetch(`/api/v1${path}`, { signal: left.signal });
        if (response.status < 500) return setRead({ path, value: response.ok ? await response.json() : null });
      } catch {
        if (left.signal.aborted) return;
      }
      setTimeout(ask, RETRY_MS, path);
    }
    void ask(path);
    return () => left.abort();
  }, [path]);
  return read?.path === path ? read.value : undefined;
}
