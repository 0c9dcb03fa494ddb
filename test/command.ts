import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { packageRoot } from "@/bin/system/folders.mjs";

type Options = { cwd: string; env?: Record<string, string | undefined>; root?: string };

/** Runs the real `sekisho` as a process, with none of this one's settings: no database, no CI variables, no colours. */
export async function sekisho(args: string[], { cwd, env, root = packageRoot }: Options) {
  const { PATH, HOME, NODE_ENV } = process.env;
  const child = spawn(process.execPath, [join(root, "bin/sekisho.mjs"), ...args], {
    cwd,
    env: { PATH, HOME, NODE_ENV, SEKISHO_URL: "", SEKISHO_TOKEN: "", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: code as number | null, out, err };
}
