const HERE = "http://here.invalid";

/** The page to open after signing in: the one asked for if it lies on this server, else Home. */
export function returnPath(asked: unknown): string {
  const url = typeof asked === "string" && asked.startsWith("/") ? URL.parse(asked, HERE) : null;
  // Dots can leave two slashes in front, which a browser would read as another host.
  return url?.origin === HERE && !url.pathname.startsWith("//") ? url.pathname + url.search + url.hash : "/";
}

export function signInPath(asked: unknown): string {
  const next = returnPath(asked);
  return next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`;
}
