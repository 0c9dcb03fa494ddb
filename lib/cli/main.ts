import { Command, CommanderError } from "commander";
import { userPath } from "@/bin/system/folders.mjs";
import { version } from "@/package.json";
import { addClientCommands } from "./client/commands";
import { tell } from "./client/output";
import { examples } from "./examples";
import { loadEnvFiles } from "./launch-env";

/** Runs the command line and gives its exit code. Each command is loaded only when it is asked for. */
export async function main(args: string[], misused = 1): Promise<number> {
  let exitCode = 0;
  loadEnvFiles();
  const program = new Command("sekisho")
    .description("Takes work from an idea to an accepted release, and makes AI agents keep the rules.")
    .addHelpText("after", examples("sekisho serve", "sekisho status --project shop", "sekisho check --help"))
    .version(version)
    .showHelpAfterError()
    // Otherwise "check --version" would exit 0.
    .enablePositionalOptions()
    .configureOutput({ outputError: (text) => tell(text) })
    .commandsGroup("Commands:")
    .helpCommand(true)
    .exitOverride();

  program
    .command("serve")
    .description("start the database, the web server and the agents")
    .addHelpText("after", examples("sekisho serve", "PORT=8080 SEKISHO_DATA_DIR=/srv/sekisho sekisho serve"))
    .option("--dev", "reload when the source changes")
    .action(async (options) => {
      exitCode = await (await import("./serve")).serve(options);
    });

  program
    .command("worker")
    .description("run agents only, on the same database as a server")
    .addHelpText("after", examples("sekisho worker"))
    .action(async () => (await import("./work")).work());

  program
    .command("admin")
    .description("manage this installation, whether or not it is running")
    .addHelpText("after", examples('sekisho admin add-user --email you@example.com --name "Your Name" --admin'))
    .command("add-user")
    .description("make an account, reading its password from standard input")
    .addHelpText(
      "after",
      examples('sekisho admin add-user --email you@example.com --name "Your Name" --admin < password.txt'),
    )
    .requiredOption("--email <address>", "the address to sign in with")
    .requiredOption("--name <name>", "the name that goes on record")
    .option("--admin", "let the account manage this installation")
    .action(async (options) => {
      exitCode = await (await import("./add-user")).addUserCommand(options);
    });

  program
    .command("backup")
    .description("write the database and the repositories' copies to one file, whether or not the server is running")
    .addHelpText("after", examples("sekisho backup sekisho.tar.gz"))
    .argument("<file>", "a new file, such as sekisho.tar.gz")
    .action(async (file) => (await import("./backup/backup")).backup(userPath(file)));

  program
    .command("restore")
    .description("load a backup into a new data folder or an empty database, and verify its ledgers")
    .addHelpText("after", examples("SEKISHO_DATA_DIR=/srv/restored sekisho restore sekisho.tar.gz"))
    .argument("<file>")
    .action(async (file) => {
      exitCode = await (await import("./backup/restore")).restore(userPath(file));
    });

  program
    .command("verify")
    .description("check an evidence pack, with no server or database")
    .addHelpText("after", examples('sekisho verify pack.html --fingerprint "$(cat fingerprint.txt)"'))
    .argument("<pack>")
    .option("--fingerprint <hex>", "the installation's key fingerprint, as you kept it")
    .option("--extract <file>", "once the pack is verified, write its data to this new file as JSON")
    .action(async (pack, options) => {
      process.chdir(userPath("."));
      exitCode = await (await import("./verify-pack")).verifyPack(pack, options);
    });

  program
    .command("inspect")
    .description("print how each file would be read, as one line of JSON each")
    .addHelpText(
      "after",
      examples("sekisho inspect dossier.md eslint.sarif junit.xml", "sekisho inspect --as constitution rules.md"),
    )
    .option("--as <kind>", "read the files as this kind, instead of telling it from their content")
    .argument("<file...>")
    .action(async (files, options) => {
      process.chdir(userPath("."));
      exitCode = await (await import("./inspect")).inspect(files, options);
    });

  program
    .command("eval")
    .description("score the configured seats on dossiers and code with planted flaws")
    .addHelpText("after", examples("sekisho eval", "sekisho eval --project shop --case audit"))
    .option("--project <slug>", "use this project's seats, not the installation's default")
    .option("--case <name>", "run only this case, or with audit, the audit set")
    .action(async (options) => {
      exitCode = await (await import("./eval")).evaluate(options);
    });

  addClientCommands(program, (code) => {
    exitCode = code;
  });

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : misused;
    throw error;
  }
}
