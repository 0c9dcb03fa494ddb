import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { z } from "zod";

// It shares a sandbox with the project's code, so nothing that it says is taken on trust.
const Reply = z.object({
  id: z.number(),
  text: z.string().optional(),
  code: z.int().min(0).max(255).optional(),
  files: z.array(z.string()).optional(),
  error: z.string().optional(),
});
type Reply = Omit<z.output<typeof Reply>, "id">;

const CLOSING_MS = 30_000;

function parse(line: string) {
  try {
    return Reply.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

/** Starts `bin/supervisor.mjs` behind these words, which are the sandbox's or none. */
export async function startSupervisor(wrapper: string[], variables: Record<string, string>) {
  const source = await readFile(join(process.cwd(), "bin/supervisor.mjs"), "utf8");
  const [program = "", ...words] = [...wrapper, process.execPath, "--no-warnings", "--input-type=module", "-e", source];
  // In a session of its own, so that what kills the server's group leaves it to clean up.
  const child = spawn(program, words, { cwd: "/", env: variables as NodeJS.ProcessEnv, detached: true });
  const requests = new Map<number, { onText?(text: string): void; settle(reply: Reply): void }>();
  let complaint = "";

  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-2000);
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    const reply = parse(line);
    if (reply?.text !== undefined) requests.get(reply.id)?.onText?.(reply.text);
    else if (reply) requests.get(reply.id)?.settle(reply);
  });
  const gone = new Promise<Reply>((resolve) => {
    child.on("close", () => resolve({ error: complaint.trim() }));
    child.on("error", ({ message }) => resolve({ error: message }));
  });

  return {
    /** The reply is an error if the supervisor ends first. */
    ask(request: object, onText?: (text: string) => void) {
      const id = requests.size + 1;
      const answered = new Promise<Reply>((settle) => requests.set(id, { onText, settle }));
      child.stdin.write(`${JSON.stringify({ id, ...request })}\n`);
      return { id, reply: Promise.race([answered, gone]) };
    },

    /** Resolves once every process has ended. */
    async close() {
      child.stdin.end();
      const timer = setTimeout(() => child.kill("SIGKILL"), CLOSING_MS);
      await gone;
      clearTimeout(timer);
    },
  };
}
