import { type Code, isSource } from "./imports";

/** Where a declaration is wired. With no lines, the whole file is its code. */
export type Wire = { path: string; lines: number[] };

const TEST = /(^|\/)(tests?|spec|__tests__|e2e)\/|[._](test|spec)\.\w+$|(^|\/)test_[^/]+$/;
const ROUTE = /(?:\b(GET|POST|PUT|PATCH|DELETE)\s+`?|^|[\s`(（「])(\/[\w:{<[][\w/:{}<>[\].*-]*)/g;
const CLIENT_CALL = /\b(fetch|axios|href|redirect|requests)\b[.(=]/;
const MOUNT = /\buse\(|prefix|include|mount|Controller\(/i;
const ROUTING = /\b(get|post|put|patch|delete|route|path)\(\s*["'`][^"'`]*\//;
const FILLERS = new Set(["a", "an", "the", "my", "their", "own"]);

/** A route's segments, with every way of writing a parameter made the same. */
function segmentsOf(route: string): string[] {
  const parts = route.replace(/^\^|[$.]$/g, "").split("/");
  return parts.filter(Boolean).map((part) => (/^[:{<[*$(]/.test(part) ? "*" : part));
}

const endsWith = (whole: string[], end: string[]) =>
  end.some((part) => part !== "*") && `/${whole.join("/")}`.endsWith(`/${end.join("/")}`);

const sourcesOf = ({ texts }: Code) => [...texts].filter(([path]) => isSource(path) && !TEST.test(path));

function linesWhere(code: Code, matches: (line: string) => boolean): Wire[] {
  return sourcesOf(code).flatMap(([path, text]) => {
    const lines = text.split("\n").flatMap((line, index) => (matches(line) ? [index + 1] : []));
    return lines.length > 0 ? [{ path, lines }] : [];
  });
}

/** The route that a file serves by where it lies, as in Next.js, Nuxt and SvelteKit. */
function routeOfFile(path: string): string | null {
  const place = /(?:^|\/)(?:app|pages|routes|server)\/(.+?)(?:\/(?:route|page|index|\+server))?(?:\.\w+)+$/.exec(path);
  return place ? segmentsOf(place[1]?.replace(/\([^)]*\)/g, "") ?? "").join("/") : null;
}

function routeWires(code: Code, route: string, method: string | undefined): Wire[] {
  const wanted = segmentsOf(route);
  const naming = (fits: (segments: string[], line: string) => boolean) =>
    linesWhere(code, (line) => {
      if (!line.includes("/") || CLIENT_CALL.test(line) || /^\s*(import|from)\s|require\(/.test(line)) return false;
      const verb = /\.(get|post|put|patch|delete)\(/.exec(line)?.[1];
      if (method && verb && verb !== method.toLowerCase()) return false;
      const texts = [...line.matchAll(/["'`]([^"'`\s]{1,300})["'`]/g)].map(([, text = ""]) => text);
      return texts.some((text) => text.includes("/") && fits(segmentsOf(text), line));
    });
  const byPlace = sourcesOf(code).filter(([path]) => routeOfFile(path) === wanted.join("/"));
  const whole = naming((segments) => segments.join("/") === wanted.join("/"));
  const exact = [...byPlace.map(([path]) => ({ path, lines: [] })), ...whole];
  // A router or a guard is mounted under the first part of the route, and a router names only the rest.
  const mounts = naming((segments, line) => MOUNT.test(line) && endsWith(wanted.toReversed(), segments.toReversed()));
  return [...(exact.length > 0 ? exact : naming((segments) => endsWith(wanted, segments))), ...mounts];
}

const plain = (name: string) => name.replace(/[-_]/g, "").toLowerCase();

/** The names that a declaration spells out, and the one that its words make: "Cancel an order" is `cancelOrder`. */
function namesIn(declaration: string): Set<string> {
  const spelled = declaration.match(
    /(?<=`)[\w-]+(?=`)|\b(?:[A-Za-z][a-z\d]+(?:[A-Z][a-z\d]*)+|[a-z]+(?:_[a-z\d]+)+)\b/g,
  );
  const [subject = ""] = declaration.toLowerCase().split(/[(（:,]/);
  const words = subject.split(/\s+/).filter((word) => !FILLERS.has(word));
  return new Set([...(spelled ?? []), words.join("")].map(plain).filter((name) => name.length > 2));
}

function nameWires(code: Code, declaration: string): Wire[] {
  const names = namesIn(declaration);
  const defined =
    /\b(?:function\*?|def|class|func|fn)\s+(\w+)|^(?:export\s+)?(?:const\s+|let\s+|exports\.)(\w+)|^\s*(?:async\s+)?(\w+)\s*(?:\(.*\{$|:\s*(?:async\b|\(|\w*[pP]rocedure))|\bcommand\(["']([\w-]+)/;
  const isNamed = (word: string) => names.has(plain(word));
  return linesWhere(code, (whole) => {
    const line = whole.slice(0, 500);
    // The route that hands over to a function is where its guards are.
    return (
      isNamed(defined.exec(line)?.slice(1).join("") ?? "") || (ROUTING.test(line) && line.split(/\W+/).some(isNamed))
    );
  });
}

/** Finds a declaration by the routes, the names and the files that it mentions. It reads text, and runs nothing. */
export function findWiring(code: Code, declaration: string): Wire[] {
  const files = (declaration.match(/[^\s`(),（）、]+\.\w+/g) ?? []).filter((path) => code.paths.has(path));
  return [
    ...[...declaration.matchAll(ROUTE)].flatMap(([, method, route = ""]) => routeWires(code, route, method)),
    ...nameWires(code, declaration),
    ...files.map((path) => ({ path, lines: [] })),
  ];
}
