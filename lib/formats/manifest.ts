import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";

export interface Dependency {
  name: string;
  version: string | null;
  dev: boolean;
}

type Listed = [name: string | undefined, version: unknown, dev?: boolean];

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const at = (value: unknown, path: string) =>
  path.split(".").reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);

/** Tables of name and version, by their paths in a document. */
function tables(document: unknown, paths: string[]): Listed[] {
  return paths.flatMap((path) => {
    const table = at(document, path);
    return Object.entries(isRecord(table) ? table : {}).map(
      ([name, value]): Listed => [name, at(value, "version") ?? value, /dev/i.test(path)],
    );
  });
}

const lines = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name, version]): Listed => [name, version]);

const requirements = (text: string) => lines(text, /^([a-z0-9][\w.-]*)(?:\[.*?\])? *(?:([<>=!~][^;#\n]*)|[;#@]|$)/gim);

function pyproject(text: string): Listed[] {
  const document = parseToml(text);
  const listed = (path: string) => requirements([at(document, path) ?? []].flat().join("\n"));
  return [
    ...listed("project.dependencies"),
    ...listed("dependency-groups.dev").map(([name, version]): Listed => [name, version, true]),
    ...tables(document, ["tool.poetry.dependencies", "tool.poetry.group.dev.dependencies"]),
  ];
}

function maven(text: string): Listed[] {
  const inside = (tag: string, block: string) => new RegExp(`<${tag}>([^<]*)<`).exec(block)?.[1];
  const blocks = text.split("<dependency>").slice(1);
  return blocks
    .map((rest) => rest.split("</dependency>")[0] ?? "")
    .map((block) => [inside("artifactId", block), inside("version", block), inside("scope", block) === "test"]);
}

const READERS: [RegExp, (text: string) => Listed[]][] = [
  [/^package\.json$/, (text) => tables(JSON.parse(text), ["dependencies", "devDependencies"])],
  [/^composer\.json$/, (text) => tables(JSON.parse(text), ["require", "require-dev"])],
  [/^pubspec\.yaml$/, (text) => tables(parseYaml(text, { logLevel: "error" }), ["dependencies", "dev_dependencies"])],
  [/^Cargo\.toml$/, (text) => tables(parseToml(text), ["dependencies", "workspace.dependencies", "dev-dependencies"])],
  [/^Pipfile$/, (text) => tables(parseToml(text), ["packages", "dev-packages"])],
  [/^pyproject\.toml$/, pyproject],
  [/^requirements[\w-]*\.txt$/, requirements],
  [/^go\.mod$/, (text) => lines(text, /^(?:require |[\t ]+)([\w./~-]+) (v\S+)$/gm)],
  [/^Gemfile$/, (text) => lines(text, /^[\t ]*gem ["']([\w.-]+)["'](?:, *["']([^"'\n]+)["'])?/gm)],
  [/^pom\.xml$/, maven],
  [/^build\.gradle(\.kts)?$/, (text) => lines(text, /^[\t ]*\w+[ (]["']([\w.-]+:[\w.-]+)(?::([^"'\n]+))?["']/gm)],
  [/\.[cf]sproj$/, (text) => lines(text, /<PackageReference Include="([\w.-]+)"(?: Version="([^"\n]+)")?/g)],
  [/^(setup\.py|mix\.exs|Package\.swift|CMakeLists\.txt|deno\.jsonc?|build\.sbt)$/, () => []],
];

const readerOf = (path: string) => READERS.find(([name]) => name.test(path.slice(path.lastIndexOf("/") + 1)))?.[1];

export const isManifest = (path: string) => readerOf(path) !== undefined;

/** The packages that a manifest names. One that cannot be parsed names none. */
export function dependenciesIn(path: string, text: string): Dependency[] {
  try {
    return (readerOf(path)?.(text) ?? []).flatMap(([name, given, dev = false]) => {
      // An address in place of a version may hold a password.
      const version = typeof given === "string" && !given.includes("://") ? given.trim().slice(0, 60) : "";
      return name ? [{ name: name.slice(0, 120), version: version || null, dev }] : [];
    });
  } catch {
    return [];
  }
}
