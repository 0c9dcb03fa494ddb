import { posix } from "node:path";
import { at, type Loose, object, objects, text } from "./loose";

const LONGEST_PATH = 1000;
const LONGEST_CHAIN = 20;
const MOST_ROOTS = 200;
const ABSOLUTE = /^(?:[/\\]|[a-z][\w+.-]*:[/\\]|[a-z]%3a)/i;
const WEB = /^(?!file:)[a-z][\w+.-]+:\/\//i;
// Where GitHub Actions and Azure Pipelines check out.
const CI_CHECKOUT =
  /^\/(?:(?:home\/runner\/work|__w|a)\/([^/]+)\/\1|github\/workspace|(?:home\/vsts\/work|a)\/\d+\/s)\//;

function decodeOnce(uri: string): string {
  return uri.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

function tidy(path: string): string {
  const slashed = path.replaceAll("\\", "/").replace(/^file:(?:\/\/localhost)?/i, "");
  return posix.normalize(slashed.replace(/^\/*[a-z]:\//i, "/")).normalize("NFC");
}

const asFolder = (path: string) => path.replace(/\/?$/, "/");

export interface Place {
  path: string | null;
  unrooted: boolean;
}

/** Gives the reader of one run's artifact locations. `roots` are folders in which the scanner may have run. */
export function pathReader(run: Loose, roots: readonly string[]): (location: Loose) => Place {
  const bases = object(run.originalUriBaseIds);

  function resolve(location: Loose): string {
    let uri = text(location.uri);
    let base = location;
    for (let step = 0; step < LONGEST_CHAIN && base.uriBaseId && !ABSOLUTE.test(uri); step++) {
      base = object(bases[text(base.uriBaseId)]);
      if (text(base.uri)) uri = asFolder(text(base.uri)) + uri;
    }
    return uri;
  }

  const foldersOf = (locations: Loose[]) =>
    locations.map((location) => asFolder(tidy(decodeOnce(resolve(location))))).sort((a, b) => a.length - b.length);
  const folders = [
    ...roots.map((root) => asFolder(tidy(root))),
    ...foldersOf(objects(run.versionControlProvenance).map(({ mappedTo }) => object(mappedTo))),
    ...foldersOf(objects(Object.values(bases))),
    ...foldersOf(objects(run.invocations).map(({ workingDirectory }) => object(workingDirectory))),
  ]
    .filter((folder) => folder.startsWith("/"))
    .slice(0, MOST_ROOTS);

  function place(uri: string): Place {
    if (WEB.test(uri)) return { path: text(uri, LONGEST_PATH), unrooted: false };
    const path = tidy(decodeOnce(uri));
    const root = folders.find((folder) => path.startsWith(folder)) ?? CI_CHECKOUT.exec(path)?.[0] ?? "";
    const rest = path.slice(root.length);
    return { path: text(rest.replace(/^\//, ""), LONGEST_PATH) || ".", unrooted: rest.startsWith("/") };
  }

  const known = new Map<string, Place>();
  return (given) => {
    const location = text(given.uri) ? given : object(at(run.artifacts, given.index).location);
    if (!text(location.uri)) return { path: null, unrooted: false };
    const uri = resolve(location);
    const found = known.get(uri) ?? place(uri);
    known.set(uri, found);
    return found;
  };
}
