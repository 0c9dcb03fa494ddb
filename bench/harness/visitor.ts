import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "next-auth/jwt";
import { packageRoot } from "@/bin/system/folders.mjs";
import type { Server } from "./server";

const COOKIE = "authjs.session-token";
const PATIENCE_MS = 120_000;

type Manifest = { node: Record<string, { exportedName: string; filename: string }> };
let manifest: Manifest | undefined;

/** The id under which the build knows a server action. */
function actionId(file: string, name: string): string {
  const path = join(packageRoot, ".next/server/server-reference-manifest.json");
  manifest ??= JSON.parse(readFileSync(path, "utf8")) as Manifest;
  const found = Object.entries(manifest.node).find(
    ([, one]) => one.exportedName === name && one.filename.endsWith(file),
  );
  if (!found) throw new Error(`The build has no action ${name} in ${file}.`);
  return found[0];
}

/** A signed-in person, who asks for what their browser would. The session is checked like any other. */
export async function visitor({ url, secret }: Pick<Server, "url" | "secret">, userId: string) {
  const cookie = `${COOKIE}=${await encode({ token: { sub: userId, sessionEpoch: 0 }, secret, salt: COOKIE })}`;

  async function send(path: string, init: { method?: string; body?: string; headers?: Record<string, string> }) {
    const headers = { cookie, ...init.headers };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url + path, { ...init, headers, redirect: "manual", signal });
    const text = await response.text();
    if (response.status !== 200) throw new Error(`${path} gave status ${response.status}.`);
    return text;
  }

  return {
    cookie,
    /** A whole page, to its last byte. A streamed page has status 200 even if it fails, so each mark must be in it. */
    async page(path: string, ...marks: string[]): Promise<string> {
      const html = await send(path, {});
      const missing = marks.find((mark) => !html.includes(mark));
      if (missing !== undefined) throw new Error(`${path} does not show "${missing}".`);
      return html;
    },
    /** What the router asks for when a live page renders again. */
    refresh: (path: string) => send(`${path}?_rsc`, { headers: { rsc: "1" } }),
    /** Opens a project's live stream. */
    async follow(project: string) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const { ok, body } = await fetch(`${url}/api/v1/projects/${project}/events`, { headers: { cookie }, signal });
      if (!ok || !body) throw new Error(`The stream of ${project} did not open.`);
      const reader = body.pipeThrough(new TextDecoderStream()).getReader();
      let heard = "";
      const newest = () => Number([...heard.matchAll(/^id: ?(\d+)\n/gm)].at(-1)?.[1] ?? -1);
      /** Waits for an event later than this one. */
      async function passes(sequence: number) {
        while (!(newest() > sequence)) {
          const { done, value } = await reader.read();
          if (done) throw new Error(`The stream of ${project} ended.`);
          heard += value;
        }
      }
      await passes(-1);
      return { passes, close: () => reader.cancel() };
    },
    /** Calls a server action from the page at `path`. Gives React's stream, which holds the action's result. */
    act(path: string, action: { file: string; name: string }, ...args: unknown[]): Promise<string> {
      const headers = { "next-action": actionId(action.file, action.name), origin: url };
      return send(path, { method: "POST", headers, body: JSON.stringify(args) });
    },
  };
}

export type Visitor = Awaited<ReturnType<typeof visitor>>;
