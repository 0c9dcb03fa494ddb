/** Where the browser stood when it saw something. */
export interface Standing {
  path: string;
  /** Null before any sign-in. */
  role: string | null;
  /** The dependencies that were stopped. */
  down: string[];
}

export interface Screenshot extends Standing {
  /** Counts from 1 within a run. A finding cites it. */
  number: number;
  png: Uint8Array;
  caption: string;
  /** The page showed no text, picture or control. */
  blank: boolean;
  /** Since the page was loaded. */
  consoleErrors: string[];
}

export interface ConsoleError extends Standing {
  text: string;
}

export interface AxeFinding extends Omit<Standing, "down"> {
  rule: string;
  impact: "minor" | "moderate" | "serious" | "critical";
  help: string;
  helpUrl: string;
  targets: string[];
}

/** A page that would not load or be checked by axe. With no path, the role could not sign in. */
export interface Unscanned {
  role: string | null;
  path: string | null;
}

/** What a reviewer really did in the browser, as its tools saw it. */
export interface Coverage {
  signedIn: string[];
  pages: Omit<Standing, "down">[];
  actions: number;
  stopped: string[];
  /** The dependencies during whose outage a page was loaded or used, and then captured. */
  seenDown: string[];
  notRestarted: string[];
  /** The pages that axe checked. With none, its silence means nothing. */
  scanned: Omit<Standing, "down">[];
}

type Named = { name: string }[];

/** The roles and outages that a live review has yet to cover. */
export function uncovered({ roles, dependencies }: { roles: Named; dependencies: Named }, coverage: Coverage) {
  const without = (all: Named, done: string[]) => all.map(({ name }) => name).filter((name) => !done.includes(name));
  return { roles: without(roles, coverage.signedIn), dependencies: without(dependencies, coverage.seenDown) };
}
