import { type Command, Option } from "commander";
import { examples } from "../examples";

const SETTINGS = `
Environment:
  SEKISHO_URL    the server's address
  SEKISHO_TOKEN  a token from the project's Settings
  NO_COLOR       set it to print no colours`;

/** A command that talks to a server. It takes `--project` and `--json`. */
export function clientCommand(program: Command, name: string, description: string, lines: string[]): Command {
  return program
    .command(name)
    .helpGroup("Commands that talk to a server:")
    .description(description)
    .addOption(new Option("--project <slug>", "the project").env("SEKISHO_PROJECT").makeOptionMandatory())
    .option("--json", "print the result as one line of JSON")
    .showHelpAfterError(`Run "sekisho ${name} --help" for the flags and examples.`)
    .addHelpText("after", examples(...lines))
    .addHelpText("after", SETTINGS);
}
