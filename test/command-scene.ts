import { onTestFinished } from "vitest";
import { makeAcceptanceScene } from "./acceptance-scene";
import { sekisho } from "./command";
import { listen, serveRest } from "./rest-server";
import { scratch } from "./scratch";

type Options = { cwd?: string; env?: Record<string, string | undefined>; token?: { token: string } };

/** An acceptance scene behind a real HTTP server. `run` has the CI token, in a folder that is no checkout. */
export async function makeCommandScene() {
  const scene = await makeAcceptanceScene();
  const { url, close } = await listen(serveRest);
  onTestFinished(async () => void (await close()));
  const folder = scratch();

  function run(line: string | string[], { cwd = folder, env, token = scene.tokens.ci }: Options = {}) {
    const [command = "", ...args] = typeof line === "string" ? line.split(" ") : line;
    return sekisho([command, "--project", scene.project, ...args], {
      cwd,
      env: { SEKISHO_URL: url, SEKISHO_TOKEN: token.token, ...env },
    });
  }
  return { ...scene, url, run };
}
