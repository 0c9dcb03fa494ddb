import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "@/bin/system/folders.mjs";
import { tool } from "@/bin/system/run-program.mjs";
import { scratch } from "./scratch";

const imports = (path) => `import type { T as U } from "${path}";\nexport type T = U[];\n`;
const leaf = "export type T = string;\n";

test("the import rules catch each planted violation, and nothing else", () => {
  const cwd = scratch({
    "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@/*": ["./*"] } } }),
    "lib/db/rows.ts": leaf,
    "lib/agents/seat.ts": leaf,
    "lib/domain/rule.ts": leaf,
    "lib/operations/allowed.ts": imports("@/lib/db/rows"),
    "components/allowed.tsx": `${imports("@/lib/domain/rule")}export const Mark = () => <b />;`,
    "lib/operations/upward.ts": imports("@/lib/agents/seat"),
    "components/leak.tsx": `${imports("@/lib/db/rows")}export const Mark = () => <b />;`,
    "lib/domain/reader.ts": 'export { readFile } from "node:fs/promises";',
    "lib/domain/hen.ts": imports("./egg"),
    "lib/domain/egg.ts": imports("./hen"),
  });
  const args = ["lib", "components", "--config", join(packageRoot, ".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(process.execPath, [tool("depcruise"), ...args], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: "0" },
  });

  expect(stdout.match(/(?<=error )\S+: \S+/g)?.sort()).toEqual([
    "components-hold-no-server-code: components/leak.tsx",
    "layers-import-downwards: lib/operations/upward.ts",
    "no-cycles: lib/domain/egg.ts",
    "rules-do-no-io: lib/domain/reader.ts",
  ]);
  expect(status).not.toBe(0);
});
