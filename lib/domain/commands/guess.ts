import type { EnvironmentConfig, SuiteConfig } from "./config";

/** What a guess is made from. */
export interface Clues {
  name: string;
  /** The files at the top of the repository. */
  top: string[];
  tests: string[];
  /** Those of its package.json. */
  scripts: Record<string, unknown>;
}

export type EnvironmentGuess = Pick<EnvironmentConfig, "up" | "down" | "address" | "outsideSandbox">;
type Commands = Pick<SuiteConfig, "install" | "test" | "junit">;

const PORT = 4300;
const junit = "junit.xml";
const scriptOf = ({ scripts }: Clues, name: string) => (typeof scripts[name] === "string" ? scripts[name] : "");

function nodeInstall(has: (file: string) => boolean): string {
  if (has("pnpm-lock.yaml")) return "npx --yes pnpm install --frozen-lockfile";
  if (has("yarn.lock")) return "npx --yes yarn install --frozen-lockfile";
  return has("package-lock.json") ? "npm ci" : "npm install";
}

const VITEST_REPORT = `--reporter=default --reporter=junit --outputFile.junit=${junit}`;

function nodeCommands(install: string, script: string, top: string[]): Commands {
  if (/\bvitest\b/.test(script)) return { install, junit, test: `npm test -- ${VITEST_REPORT}` };
  if (/\bjest\b/.test(script)) {
    const test = "npm test -- --ci --reporters=default --reporters=jest-junit";
    return { install: `${install} && npm install --no-save jest-junit`, junit, test };
  }
  if (/\bmocha\b/.test(script)) {
    return { install, junit, test: `npm test -- --reporter xunit --reporter-option output=${junit}` };
  }
  const reporters = `--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=${junit}`;
  if (/--test\b/.test(script)) return { install, junit, test: `NODE_OPTIONS="${reporters}" npm test` };
  // A script of the project's own may hide the runner, and would then write no report.
  const vitest = top.some((file) => file.startsWith("vitest.config."));
  return { install, junit, test: vitest ? `npx vitest run ${VITEST_REPORT}` : "npm test" };
}

function commandsOf(clues: Clues): Commands | null {
  const has = (file: string) => clues.top.includes(file);
  if (scriptOf(clues, "test")) return nodeCommands(nodeInstall(has), scriptOf(clues, "test"), clues.top);
  if (has("pyproject.toml") || has("requirements.txt")) {
    const wanted = has("requirements.txt") ? "-r requirements.txt" : "-e .";
    const install = `python3 -m venv .venv && .venv/bin/pip install ${wanted} pytest`;
    return { install, junit, test: `.venv/bin/python -m pytest --junitxml=${junit}` };
  }
  if (has("go.mod")) {
    const install = "go mod download && go install gotest.tools/gotestsum@latest";
    return { install, junit, test: `"$HOME/go/bin/gotestsum" --junitfile ${junit} ./...` };
  }
  if (has("pom.xml")) return { install: null, test: "mvn -B test", junit: "**/surefire-reports/TEST-*.xml" };
  if (has("gradlew")) return { install: null, test: "./gradlew test", junit: "**/test-results/test/TEST-*.xml" };
  if (has("composer.json"))
    return { install: "composer install", junit, test: `vendor/bin/phpunit --log-junit ${junit}` };
  return null;
}

/** Where the tests are today: a folder at the top, or the pattern of those that lie beside the code. */
function placeOf(path: string): string {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const folder = /(?:^|\/)(tests?|spec|__tests__|e2e)\//.exec(path);
  if (folder) return `${folder.index === 0 ? "/" : ""}${folder[1]}/`;
  const ending = /[._](?:test|spec)\.\w+$|Tests?\.\w+$/.exec(name);
  return ending ? `*${ending[0]}` : "test_*";
}

export function guessSuite(clues: Clues): SuiteConfig | null {
  const commands = commandsOf(clues);
  const testPaths = [...new Set(clues.tests.map(placeOf))].sort();
  // Maven and Gradle fetch as they go, so they have no step that installs.
  return commands && { repository: clues.name, ...commands, testPaths, network: commands.install === null };
}

export function guessEnvironment(all: Clues[]): EnvironmentGuess | null {
  const composed = all.find(({ top }) => top.some((file) => /^(docker-)?compose\.ya?ml$/.test(file)));
  if (composed) {
    const compose = `cd ${composed.name} && docker compose --project-name sekisho-${composed.name}`;
    return {
      up: `${compose} up --build --wait`,
      down: `${compose} down --volumes`,
      address: null,
      outsideSandbox: true,
    };
  }
  for (const clues of all) {
    const script = ["dev", "start"].find((name) => scriptOf(clues, name));
    if (!script) continue;
    const flags = /\bvite\b/.test(scriptOf(clues, script)) ? ` -- --host 127.0.0.1 --port ${PORT}` : "";
    const up = `cd ${clues.name} && PORT=${PORT} npm run ${script}${flags}`;
    return { up, down: null, address: `http://127.0.0.1:${PORT}`, outsideSandbox: false };
  }
  return null;
}
