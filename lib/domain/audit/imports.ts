/** One repository's files: every path, and the text of those that are source code. */
export interface Code {
  paths: Set<string>;
  texts: Map<string, string>;
}

export interface Imports {
  files: string[];
  /** What seems to be the repository's own code but leads to no file, or is worked out at run time. */
  lost: string[];
}

const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const OTHER_SOURCE = /\.(rb|go|rs|java|kt|scala|cs|php|swift|exs?|dart|c|cc|cpp|sh|graphql|gql)$/;
const SETTINGS = /(^|\/)([tj]sconfig[\w.-]*|package)\.json$/;
const ENDINGS = ["", ...["ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts", "json", "vue"].map((end) => `.${end}`)];

const isPython = (path: string) => path.endsWith(".py");
export const isFollowed = (path: string) => SCRIPT.test(path) || isPython(path);
export const isSource = (path: string) => isFollowed(path) || OTHER_SOURCE.test(path);
export const isWorthLoading = (path: string) =>
  (isSource(path) || SETTINGS.test(path)) && !/(^|\/)(node_modules|\.venv|site-packages)\//.test(path);

const folderOf = (path: string) => path.split("/").slice(0, -1).join("/");
const foldersAbove = (path: string): string[] => (path === "" ? [] : [folderOf(path), ...foldersAbove(folderOf(path))]);

function joined(...pieces: string[]): string {
  const parts: string[] = [];
  for (const part of pieces.join("/").split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

function scriptAt({ paths }: Code, place: string): string | undefined {
  // TypeScript imports a file by the name that it will have once compiled.
  const stems = [place, place.replace(/\.[cm]?jsx?$/, ""), joined(place, "index")];
  return stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending)).find((path) => paths.has(path));
}

/** Where the settings above a file send a name: `paths` in a tsconfig, or `imports` in a package.json. */
function aliased({ texts }: Code, from: string, name: string): string[] {
  return foldersAbove(from).flatMap((folder) =>
    ["tsconfig.json", "tsconfig.base.json", "jsconfig.json", "package.json"].flatMap((file) => {
      // By pattern, since these files may hold comments.
      const text = texts.get(joined(folder, file)) ?? "";
      const base = /"baseUrl"\s*:\s*"([^"]*)"/.exec(text)?.[1];
      const table = /"(?:paths|imports)"\s*:\s*\{([^}]*)/.exec(text)?.[1] ?? "";
      const places = [...table.matchAll(/"([^"*]+)(\*?)"\s*:\s*\[?\s*"([^"]+)"/g)]
        .filter(([, alias = "", star]) => (star ? name.startsWith(alias) : name === alias))
        .map(([, alias = "", , to = ""]) => to.split("*").join(name.slice(alias.length)));
      return [...places, ...(base === undefined ? [] : [name])].map((place) => joined(folder, base ?? "", place));
    }),
  );
}

function scriptImports(code: Code, from: string, text: string): Imports {
  const found: Imports = { files: [], lost: [] };
  for (const [, name = ""] of text.matchAll(/\b(?:from|import|(?:import|require)\s*\()\s*["'`]([^"'`\n$]+)["'`]/g)) {
    const bare = name.normalize("NFC").replace(/\?.*/, "");
    const places = bare.startsWith(".") ? [joined(folderOf(from), bare)] : aliased(code, from, bare);
    const file = places.map((place) => scriptAt(code, place)).find(Boolean);
    if (file) found.files.push(file);
    else if (/^([.#~]|@\/)/.test(name)) found.lost.push(name);
  }
  const computed = /\b(?:import|require)\((?!\s*["'`][^"'`\n$]*["'`]\s*[,)])[^)\n]{1,80}\)/g;
  return { ...found, lost: [...found.lost, ...(text.match(computed) ?? [])] };
}

function pythonImports({ paths }: Code, from: string, text: string): Imports {
  const found: Imports = { files: [], lost: text.match(/\b(?:import_module|__import__)\([^)\n]{1,80}\)/g) ?? [] };
  const firstWords = (list: string) =>
    list
      .replace(/#.*/g, "")
      .split(",")
      .flatMap((one) => /[\p{L}\w.]+/u.exec(one) ?? []);
  const statements = /^[ \t]*(?:from[ \t]+(\.*)([\p{L}\w.]*)[ \t]+)?import[ \t]+(\([^)]*\)|.+)/gmu;
  for (const [, dots, module, list = ""] of text.replaceAll("\\\n", " ").matchAll(statements)) {
    // A name that is imported from a package may be a module itself.
    const names = firstWords(list);
    const modules = module === undefined ? names : [module, ...names.map((name) => `${module}.${name}`)];
    const roots = dots ? [joined(folderOf(from), "../".repeat(dots.length - 1))] : [...foldersAbove(from), "src"];
    const files = roots
      .flatMap((root) => modules.map((name) => joined(root, name.replaceAll(".", "/"))))
      .flatMap((place) => [`${place}.py`, joined(place, "__init__.py")])
      .filter((path) => paths.has(path) && path !== from);
    found.files.push(...files);
    if (dots && files.length === 0) found.lost.push(dots + module);
  }
  return found;
}

/** The repository's own files that a file imports, or that a part of it does. Packages are left alone. */
export function importsOf(code: Code, path: string, text = code.texts.get(path) ?? ""): Imports {
  if (!isFollowed(path)) return { files: [], lost: [] };
  const { files, lost } = (isPython(path) ? pythonImports : scriptImports)(code, path, text);
  return { files: [...new Set(files)], lost: [...new Set(lost)] };
}
