import { type Command, Option } from "commander";
import { withExamples } from "../with-examples";

const SETTINGS = `
Environment:
  SEKISHO_URL    the server's address
  SEKISHO_TOKEN  a token from the project's Settings
  NO_COLOR       set it to print no colours`;

/** A command that talks to a server. It takes `--project` and `--json`, and exits 2 if it is misused. */
export function clientCommand(program: Command, name: string, description: string, examples: string[]): Command {
  const command = program
    .command(name)
    .helpGroup("Commands that talk to a server:")
    .description(description)
    .addOption(new Option("--project <slug>", "the project").env("SEKISHO_PROJECT").makeOptionMandatory())
    .option("--json", "print the result as one line of JSON")
    .showHelpAfterError(`Run "sekisho ${name} --help" for the flags and examples.`)
    .exitOverride((error) => {
      if (error.exitCode !== 0) error.exitCode = 2;
      throw error;
    });
  return withExamples(command, examples).addHelpText("after", SETTINGS);
}
