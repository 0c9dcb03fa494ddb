import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "../../bin/system/ports.mjs";
import { RunConfigInput } from "../../lib/domain/commands/config";
import { gitRepository } from "../git-repository";

export const PASSWORDS = { buyer: "quiet kettle & tea", manager: "loud-teapot-lid" };

function filesOf(name: string): Record<string, string> {
  const top = fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
  const files = readdirSync(top, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(top, path), readFileSync(path, "utf8")]));
}

const changed = (repository: string, path: string, from: string, to: string) => ({
  [path]: `${filesOf(repository)[path]}`.replace(from, to),
});

export const BREAK_WEB_TEST = changed("web", "price.mjs", "toFixed(2)", "toFixed(1)");
/** /broken answers with a server error. */
export const BREAK_PAGE = changed(
  "web",
  "server.mjs",
  "(request, response) => {",
  '$&\n  if (request.url === "/broken") return response.writeHead(500).end("Broken");',
);
export const FIX_BLANK_SCREEN = changed(
  "web",
  "items.mjs",
  `await (await fetch("/api/items")).json();
main.innerHTML = '<h1>Items</h1><ul></ul><p role="status"></p>';`,
  `await fetch("/api/items").then((answer) => answer.json()).catch(() => []);
main.innerHTML = '<h1>Items</h1><ul></ul><p role="status"></p>';
if (items.length === 0) main.querySelector("p").textContent = "Items cannot be loaded now. Try again shortly.";`,
);

const suiteOf = (repository: string) => ({
  repository,
  test: "node --test --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=junit.xml",
  junit: "junit.xml",
  testPaths: ["/test/"],
});

/** A tea shop in two real repositories. With its API stopped, /items is blank. Any web/NAME.html is served as a page. */
export async function makeProduct(folder: string) {
  const [webPort, apiPort] = [await freePort(), await freePort()];
  const address = `http://127.0.0.1:${webPort}`;
  const startApi = `node api/server.mjs ${apiPort} &`;
  const config = RunConfigInput.parse({
    // So that the tests also run where bubblewrap does not.
    allowUnsandboxed: true,
    suites: [suiteOf("api"), suiteOf("web")],
    environment: {
      up: `${startApi} node web/server.mjs ${webPort} ${apiPort}`,
      address,
      waitSeconds: 45,
      health: [
        { name: "api", check: `http://127.0.0.1:${apiPort}/items` },
        { name: "web", check: `${address}/health` },
      ],
      roles: Object.entries(PASSWORDS).map(([name, password]) => ({
        name,
        path: "/sign-in",
        username: name,
        password,
      })),
      dependencies: [{ name: "api", stop: "kill $(cat api.pid)", start: startApi }],
    },
  });
  const [api, web] = ["api", "web"].map((name) => gitRepository(join(folder, name), filesOf(name)));
  return { api, web, config, address };
}

/** A command-line tool, which has no screen. */
export function makeTool(folder: string) {
  const config = RunConfigInput.parse({
    allowUnsandboxed: true,
    suites: [suiteOf("tool")],
    environment: { endToEnd: { command: 'test "$(node tool/cli.mjs "one pot of tea")" = 4' } },
  });
  return { tool: gitRepository(join(folder, "tool"), filesOf("tool")), config };
}
