import { guessRunConfig, readRunConfig, setRunConfig } from "@/lib/operations/commands/run-config";
import { listTrials, startTrial, stopTrial } from "@/lib/operations/commands/trials";
import type { Route } from "../route";

const COMMANDS = "/projects/{project}/commands";

export const COMMAND_ROUTES: Route[] = [
  { method: "GET", path: COMMANDS, operation: readRunConfig },
  { method: "POST", path: COMMANDS, operation: setRunConfig },
  { method: "GET", path: `${COMMANDS}/guess`, operation: guessRunConfig },
  { method: "GET", path: `${COMMANDS}/trials`, operation: listTrials },
  { method: "POST", path: `${COMMANDS}/trials`, operation: startTrial, status: 201 },
  { method: "POST", path: `${COMMANDS}/trials/stop`, operation: stopTrial },
];
