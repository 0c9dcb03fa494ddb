import { cancelAcceptance } from "@/lib/operations/acceptance/cancel-acceptance";
import { closeHeist } from "@/lib/operations/acceptance/close-heist";
import { handInStep } from "@/lib/operations/acceptance/hand-in-step";
import { listAcceptances, viewAcceptance } from "@/lib/operations/acceptance/list-acceptances";
import { readAcceptance, readAcceptanceOutput, readHeistAcceptance } from "@/lib/operations/acceptance/read-acceptance";
import { reportTests } from "@/lib/operations/acceptance/report-tests";
import { startAcceptance, startSweep } from "@/lib/operations/acceptance/start-acceptance";
import type { Route } from "../route";

const HEIST = "/projects/{project}/heists/{heist}";
const OF_FEATURE = "/projects/{project}/features/{feature}/acceptance-runs";
const RUN = "/acceptance-runs/{acceptanceId}";

export const ACCEPTANCE_ROUTES: Route[] = [
  { method: "GET", path: OF_FEATURE, operation: listAcceptances },
  { method: "POST", path: OF_FEATURE, operation: startAcceptance, status: 201 },
  { method: "POST", path: `${HEIST}/sweeps`, operation: startSweep, status: 201 },
  { method: "GET", path: `${HEIST}/acceptance`, operation: viewAcceptance },
  { method: "GET", path: `${HEIST}/acceptance/{number}`, operation: readHeistAcceptance },
  { method: "POST", path: `${HEIST}/close`, operation: closeHeist },
  { method: "GET", path: RUN, operation: readAcceptance },
  { method: "GET", path: `${RUN}/output`, operation: readAcceptanceOutput },
  { method: "POST", path: `${RUN}/steps/{step}`, operation: handInStep, status: 201 },
  { method: "POST", path: `${RUN}/reports`, operation: reportTests, body: "report", status: 201 },
  { method: "POST", path: `${RUN}/cancel`, operation: cancelAcceptance },
];
