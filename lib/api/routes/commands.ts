import { guessRunConfig, readRunConfig, setRunConfig } from "@/lib/operations/commands/run-config";
import { listTrials, startTrial, stopTrial } from "@/lib/operations/commands/trials";
import type { Route } from "../route";

const COMMANDS = "/projects/{project}/commands";

export const COMMAND_ROUTES: Route[] = [
  {
    id: "readCommands",
    summary: "Read the project's test and start commands",
    method: "GET",
    path: COMMANDS,
    operation: readRunConfig,
  },
  {
    id: "setCommands",
    summary: "Replace the project's test and start commands",
    method: "POST",
    path: COMMANDS,
    operation: setRunConfig,
  },
  {
    id: "guessCommands",
    summary: "Suggest commands from the repositories",
    method: "GET",
    path: `${COMMANDS}/guess`,
    operation: guessRunConfig,
  },
  {
    id: "listTrials",
    summary: "List the last trial of each command",
    method: "GET",
    path: `${COMMANDS}/trials`,
    operation: listTrials,
  },
  {
    id: "startTrial",
    summary: "Try the saved commands",
    method: "POST",
    path: `${COMMANDS}/trials`,
    operation: startTrial,
    status: 201,
  },
  { id: "stopTrial", summary: "Stop a trial", method: "POST", path: `${COMMANDS}/trials/stop`, operation: stopTrial },
];
