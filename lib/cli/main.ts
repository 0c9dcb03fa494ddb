import { Command, CommanderError } from "commander";
import { version } from "@/package.json";

/** Runs the command line and gives its exit code. Each command is loaded only when it is asked for. */
export async function main(args: string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command("sekisho")
    .description("Takes work from an idea to an accepted release, and makes AI agents keep the rules.")
    .version(version)
    .showHelpAfterError()
    .exitOverride();

  program
    .command("serve")
    .description("start the database, the web server and the agents")
    .option("--dev", "reload when the source changes")
    .action(async (options) => {
      exitCode = await (await import("./serve")).serve(options);
    });

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    throw error;
  }
}
