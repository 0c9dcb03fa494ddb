// From the top down: a layer may import any of those below it.
const layers = [
  ["cli"],
  ["eval", "sample"],
  ["api", "mcp", "agents"],
  ["operations"],
  ["db", "workspace", "models", "channels", "formats"],
  ["domain"],
];

const inLib = (...names) => `^lib/(${names.join("|")})/`;
const test = "^(test|e2e)/|\\.test\\.tsx?$|/(fixtures|testing)/";

const forbid = (name, from, to) => ({ name, severity: "error", from: { pathNot: test, ...from }, to });

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("resolvable", {}, { couldNotResolve: true }),
    ...layers
      .slice(1)
      .map((layer, index) =>
        forbid(
          "layers-import-downwards",
          { path: inLib(...layer) },
          { path: inLib(...layers.slice(0, index + 1).flat()) },
        ),
      ),
    forbid("lib-knows-no-screens", { path: "^lib/" }, { path: "^(app|components)/" }),
    forbid(
      "only-the-cli-launches",
      { path: "^(app|lib)/", pathNot: `^lib/cli/|${test}` },
      { path: "^(bin|lib/cli)/", pathNot: "^bin/system/find-browser\\.mjs$" },
    ),
    forbid("domain-stands-alone", { path: inLib("domain") }, { path: "^lib/", pathNot: inLib("domain") }),
    forbid(
      "rules-do-no-io",
      { path: inLib("domain", "formats") },
      {
        path: "^(node:)?(fs|net|https?|child_process|os)(/|$)|^node_modules/(pg|pg-boss|@prisma|next|ai)/|^lib/(db/|env\\.ts|log\\.ts)",
      },
    ),
    forbid(
      "i18n-holds-no-server-code",
      { path: inLib("i18n"), pathNot: `^lib/i18n/request\\.ts$|${test}` },
      { path: "^lib/", pathNot: inLib("domain", "i18n") },
    ),
    forbid(
      "components-hold-no-server-code",
      { path: "^components/" },
      { path: "^(app|bin|lib)/", pathNot: inLib("domain", "i18n") },
    ),
    forbid("launcher-runs-unbuilt", { path: "^bin/" }, { path: "^(app|components|lib)/" }),
    forbid("product-imports-no-tests", { pathNot: `^bench/|${test}` }, { path: `^(bench|test|e2e)/|\\.test\\.tsx?$` }),
    forbid("benchmarks-stay-outside", { path: "^bench/" }, { path: "^(app|components)/" }),
  ],
  options: {
    exclude: { path: "^lib/db/generated/(internal|models)" },
    doNotFollow: { path: "node_modules|^lib/db/generated/" },
    tsConfig: { fileName: "tsconfig.json" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
