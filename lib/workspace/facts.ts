import type { RepositoryFacts } from "@/lib/domain/repositories/facts";
import type { PinnedRepository } from "@/lib/domain/repositories/snapshot";
import { dependenciesIn, isManifest } from "@/lib/formats/manifest";
import { readTreeFile } from "./read-file";
import { entriesOf, type Tree } from "./tree";

const MOST = { layout: 60, manifests: 20, tests: 12, dependencies: 120 };
const NOT_ITS_OWN = /(^|\/)(node_modules|vendor|third_party|\.venv|fixtures|testdata)\//;
const SOURCE = /\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|scala|cs|php|swift|exs?|dart|c|cc|cpp|sh|feature)$/;
const TEST = /(^|\/)(tests?|spec|__tests__|e2e)\/|[._](test|spec)\.\w+$|(^|\/)test_[^/]+$|[a-z]Tests?\.\w+$/;

/** The source files that are named or placed as tests are. */
export const testFilesIn = ({ files }: Tree): string[] =>
  [...files.values()]
    .filter(({ path, kind }) => kind === "file" && !NOT_ITS_OWN.test(path) && SOURCE.test(path) && TEST.test(path))
    .map(({ path }) => path);

const depthOf = (path: string) => path.split("/").length;

/** The second level is given only as far as the first leaves room. */
function layoutOf(tree: Tree): RepositoryFacts["layout"] {
  const top = entriesOf(tree, "");
  let room = MOST.layout - top.length;
  return top.flatMap(({ name, kind, size }) => {
    if (kind !== "folder") return [{ path: name, files: 1 }];
    const below = room > 0 ? entriesOf(tree, name).filter((entry) => entry.kind === "folder") : [];
    const shown = below.length <= room && !NOT_ITS_OWN.test(`${name}/`) ? below : [];
    room -= shown.length;
    const inner = shown.map((entry) => ({ path: `${name}/${entry.name}/`, files: entry.size }));
    return [{ path: `${name}/`, files: size }, ...inner];
  });
}

export async function gatherFacts(repository: PinnedRepository, tree: Tree): Promise<RepositoryFacts> {
  const { id, name, branch, commit } = repository;
  const named = (path: string) => `${name}/${path}`;
  const cut: RepositoryFacts["cut"] = [];
  function bounded<T>(list: keyof typeof MOST, items: T[]): T[] {
    if (items.length > MOST[list]) cut.push(list);
    return items.slice(0, MOST[list]);
  }

  const own = [...tree.files.values()]
    .filter(({ path, kind }) => kind === "file" && !NOT_ITS_OWN.test(path))
    .sort((one, other) => depthOf(one.path) - depthOf(other.path));
  const manifests = bounded(
    "manifests",
    own.filter(({ path }) => isManifest(path)),
  );
  const dependencies: RepositoryFacts["dependencies"] = [];
  for (const file of manifests) {
    const read = await readTreeFile(id, file);
    const listed = "text" in read ? dependenciesIn(file.path, read.text) : [];
    for (const dependency of listed) dependencies.push({ manifest: named(file.path), ...dependency });
  }
  const tests = testFilesIn(tree);
  const testFolders = [...Map.groupBy(tests, (path) => path.split("/").slice(0, -1).slice(0, 2).join("/"))]
    .map(([folder, files]) => ({ path: named(folder && `${folder}/`), files: files.length }))
    .sort((one, other) => other.files - one.files);
  const readmes = own.filter(({ path }) => /^((docs|\.github)\/)?readme(\.\w+)*$/i.test(path));
  const [readme] = readmes.map(({ path }) => path).sort((one, other) => one.length - other.length);

  return {
    name,
    branch,
    commit,
    fileCount: tree.files.size,
    layout: bounded("layout", layoutOf(tree)).map(({ path, files }) => ({ path: named(path), files })),
    manifests: manifests.map(({ path }) => named(path)),
    tests: { count: tests.length, folders: bounded("tests", testFolders) },
    dependencies: bounded("dependencies", dependencies),
    readme: readme ? named(readme) : null,
    cut,
  };
}
