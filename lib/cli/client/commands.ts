import { type Command, InvalidArgumentError, Option } from "commander";
import { userPath } from "@/bin/system/folders.mjs";
import { MAIN_STEPS } from "@/lib/domain/acceptance/steps";
import { STATUS_FILTERS } from "@/lib/domain/findings/board-view";
import { GATES } from "@/lib/domain/gates/gates";
import { SEVERITIES } from "@/lib/domain/severity";
import { clientCommand } from "./client-command";
import { runClient } from "./run-client";

function wholeNumber(least: number, most: number) {
  return (given: string) => {
    if (/^-?\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
const gateNumber = wholeNumber(1, GATES.length);

function stepList(given: string, earlier: string[] = []): string[] {
  const steps = given.split(",");
  if (steps.every((step) => MAIN_STEPS.some((known) => known === step))) return [...earlier, ...steps];
  throw new InvalidArgumentError(`The steps are ${MAIN_STEPS.join(", ")}.`);
}

const withFeature = (command: Command) =>
  command
    .option("--feature <slug>", "the feature; left out, it is found from the branch")
    .option("--branch <name>", "the branch; left out, the one that is checked out, or the pull request's");

const instead = (flags: string, description: string, ...others: string[]) =>
  new Option(flags, description).conflicts(others);

const withRun = (command: Command) =>
  command
    .option("--reported <steps>", `steps that a check token reports, of ${MAIN_STEPS.join(",")}`, stepList)
    .option("--attested <steps>", "steps that a checker attests in the dashboard", stepList)
    .option("--no-wait", "start the run and exit")
    .addOption(
      instead("--follow", "follow the newest run, and start none", "reported", "attested", "wait", "live", "ux"),
    )
    .option("--timeout <seconds>", "stop following after this long, and exit 2", wholeNumber(1, 604_800))
    .addHelpText(
      "after",
      "\nExits 0 if the run passed, 1 if it failed, and 2 if it judged nothing or could not start.",
    );

/** The commands that are clients of a server. Each is loaded only when it is asked for. */
export function addClientCommands(program: Command, exit: (code: number) => void): void {
  const run = async (flags: { json?: boolean }, work: () => Promise<number>) => exit(await runClient(flags, work));

  clientCommand(program, "status", "print the gate matrix, and what is next", [
    "sekisho status --project shop",
    "sekisho status --project shop --heist spring-sale --json",
  ])
    .option("--heist <slug>", "this heist; left out, every active one")
    .action((flags) => run(flags, async () => (await import("./status")).status(flags)));

  withFeature(
    clientCommand(program, "check", "say whether a feature or a heist may ship", [
      "sekisho check --project shop                  # this branch's feature, at this commit",
      "sekisho check --project shop --findings       # on a pull request",
      "sekisho check --project shop --feature sign-in --through 9 --no-commit",
      "sekisho check --project shop --heist spring-sale   # before a release",
    ]),
  )
    .addOption(instead("--heist <slug>", "check a whole heist instead", "feature", "branch"))
    .addOption(instead("--findings", "ask only that no finding blocks", "through"))
    .option("--through <gate>", "ask only for the gates up to this one", gateNumber)
    .option("--commit <hash>", "the commit to check; left out, the one that is checked out")
    .option("--no-commit", "check the head of the branch as the server fetches it")
    .addHelpText("after", "\nExits 0 if it is clear, 1 if it is blocked, and 2 if it could not tell.")
    .action((flags) => run(flags, async () => (await import("./check")).check(flags)));

  withFeature(
    clientCommand(program, "submit", "hand in a feature's next gate for checking", [
      'sekisho submit --project shop --note "Added the orders table."',
      "sekisho submit --project shop --feature sign-in --gate 3 --through 8",
    ]),
  )
    .option("--gate <gate>", "this gate; left out, the first that is not handed in", gateNumber)
    .option("--through <gate>", "and every gate up to this one", gateNumber)
    .option("--note <text>", "what the checker should know")
    .action((flags) => run(flags, async () => (await import("./submit")).submit(flags)));

  clientCommand(program, "findings", "list the findings that still stand, in gate order", [
    "sekisho findings --project shop --status blocking",
    "sekisho findings --project shop --feature sign-in --severity high --json",
  ])
    .option("--feature <slug>", "only those that return to this feature")
    .option("--heist <slug>", "only this heist's")
    .option("--gate <gate>", "only those that return to this gate", gateNumber)
    .addOption(new Option("--severity <severity>", "only this severity").choices(SEVERITIES))
    .addOption(new Option("--status <status>", "only this status").choices(STATUS_FILTERS))
    .option("--search <words>", "only those that hold these words, or have this id")
    .option("--limit <count>", "list at most this many", wholeNumber(1, 1_000_000), 100)
    .action((flags) => run(flags, async () => (await import("./findings")).findings(flags)));

  withFeature(
    clientCommand(program, "report", "send a scanner's SARIF file, or a JUnit file to an acceptance run", [
      "sekisho report --project shop --source eslint eslint.sarif",
      "sekisho accept --project shop --reported suites --no-wait",
      "npm test; sekisho report --project shop --exit-code $? junit.xml",
    ]),
  )
    .argument("<file>", "its content tells which of the two it is")
    .option("--commit <hash>", "the commit that was scanned or tested; left out, the one that is checked out")
    .optionsGroup("For SARIF:")
    .option("--source <name>", "the scanner's name (required); give each repository its own")
    .option("--diff", "the scan covers only changed files, and so resolves nothing")
    .addOption(instead("--baseline", "import it as the project's baseline, with an auditor's token", "feature"))
    .option("--root <folder>", "where the scanner ran; left out, the top of this checkout")
    .optionsGroup("For JUnit:")
    .option("--exit-code <code>", "the test command's exit code (required)", wholeNumber(-(2 ** 31), 2 ** 32))
    .addOption(instead("--heist <slug>", "report to this heist's sweep", "feature", "branch"))
    .addOption(instead("--run <id>", "report to this run", "feature", "branch", "heist"))
    .addOption(
      new Option("--step <step>", "the step; left out, suites").choices(["environment", "suites", "review", "ux"]),
    )
    .option("--repository <name>", "whose suite it is, if the project has several")
    .addHelpText(
      "after",
      "\nExits 0 for a complete scan or green tests, 1 for any other, and 2 if nothing was recorded.",
    )
    .action((file, flags) => run(flags, async () => (await import("./report")).report(file, flags)));

  withRun(
    withFeature(
      clientCommand(program, "accept", "start a feature's acceptance run (gate 18), and follow it", [
        "sekisho accept --project shop --live",
        "sekisho accept --project shop --feature sign-in --reported suites --no-wait",
        "sekisho accept --project shop --follow --timeout 1800",
      ]),
    )
      .option("--live", "review the running product")
      .option("--ux", "look for UX findings too"),
  ).action((flags) => run(flags, async () => (await import("./accept")).accept(flags)));

  withRun(
    clientCommand(program, "sweep", "start a heist's sweep of the whole product, and follow it", [
      "sekisho sweep --project shop --heist spring-sale",
      "sekisho sweep --project shop --heist spring-sale --reported suites --attested review,ux --no-wait",
    ]).requiredOption("--heist <slug>", "the heist"),
  ).action((flags) => run(flags, async () => (await import("./accept")).accept(flags)));

  clientCommand(program, "import", "preview an import of Hora Kit and Gangsta records, or send them to an owner", [
    "sekisho import --project shop",
    "sekisho import --project shop --send ../shop",
  ])
    .argument("[folder]", "the folder that holds .hora or docs/gangsta", ".")
    .option("--send", "leave the files for an owner, who confirms the import in the browser")
    .action((folder, flags) => run(flags, async () => (await import("./import")).importFiles(userPath(folder), flags)));

  clientCommand(program, "export", "write a heist as Hora Kit and Gangsta records", [
    "sekisho export --project shop --heist spring-sale",
  ])
    .argument("[folder]", "the folder in which to write .hora and docs/gangsta", ".")
    .requiredOption("--heist <slug>", "the heist")
    .option("--force", "replace files whose content is different")
    .addHelpText("after", "\nExits 1, and writes nothing, if a file is there with other content.")
    .action((folder, flags) => run(flags, async () => (await import("./export")).exportFiles(userPath(folder), flags)));
}
