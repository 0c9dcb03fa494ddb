import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { LaunchError } from "@/bin/system/launch-error.mjs";

/** The first line of standard input. On a terminal it is asked for twice, and not shown. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: nowhere, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write("\n");
    if (line.done) throw new LaunchError("No password was given: type it, or pipe it to standard input.");
    return line.value;
  }

  try {
    const password = await ask("Password: ");
    if (terminal && password !== (await ask("Password again: "))) throw new LaunchError("The two passwords differ.");
    return password;
  } finally {
    reader.close();
  }
}
