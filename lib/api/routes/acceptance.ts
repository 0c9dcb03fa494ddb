import { cancelAcceptance } from "@/lib/operations/acceptance/cancel-acceptance";
import { closeHeist } from "@/lib/operations/acceptance/close-heist";
import { handInStep } from "@/lib/operations/acceptance/hand-in-step";
import { listAcceptances, viewAcceptance } from "@/lib/operations/acceptance/list-acceptances";
import {
  readAcceptance,
  readAcceptanceOutput,
  readCapture,
  readHeistAcceptance,
} from "@/lib/operations/acceptance/read-acceptance";
import { reportTests } from "@/lib/operations/acceptance/report-tests";
import { startAcceptance, startSweep } from "@/lib/operations/acceptance/start-acceptance";
import { download } from "../download";
import type { Route } from "../route";

const HEIST = "/projects/{project}/heists/{heist}";
const OF_FEATURE = "/projects/{project}/features/{feature}/acceptance-runs";
const RUN = "/acceptance-runs/{acceptanceId}";

export const ACCEPTANCE_ROUTES: Route[] = [
  {
    id: "listAcceptances",
    summary: "List a feature's acceptance runs",
    method: "GET",
    path: OF_FEATURE,
    operation: listAcceptances,
  },
  {
    id: "startAcceptance",
    summary: "Start an acceptance run on a feature's branch",
    method: "POST",
    path: OF_FEATURE,
    operation: startAcceptance,
    status: 201,
  },
  {
    id: "startSweep",
    summary: "Start a sweep of the whole product",
    method: "POST",
    path: `${HEIST}/sweeps`,
    operation: startSweep,
    status: 201,
  },
  {
    id: "listHeistAcceptances",
    summary: "List a heist's acceptance runs, and what its closing lacks",
    method: "GET",
    path: `${HEIST}/acceptance`,
    operation: viewAcceptance,
  },
  {
    id: "readHeistAcceptance",
    summary: "Read an acceptance run by its number in the heist",
    method: "GET",
    path: `${HEIST}/acceptance/{number}`,
    operation: readHeistAcceptance,
  },
  {
    id: "closeHeist",
    summary: "Close a heist that is done",
    method: "POST",
    path: `${HEIST}/close`,
    operation: closeHeist,
  },
  {
    id: "readAcceptance",
    summary: "Read an acceptance run and its verdict",
    method: "GET",
    path: RUN,
    operation: readAcceptance,
  },
  {
    id: "readAcceptanceOutput",
    summary: "Read what a run's commands have printed",
    method: "GET",
    path: `${RUN}/output`,
    operation: readAcceptanceOutput,
  },
  {
    id: "handInStep",
    summary: "Attest or report a step of an acceptance run",
    method: "POST",
    path: `${RUN}/steps/{step}`,
    operation: handInStep,
    status: 201,
  },
  {
    id: "reportTests",
    summary: "Report a suite's JUnit file to an acceptance run",
    method: "POST",
    path: `${RUN}/reports`,
    operation: reportTests,
    body: "report",
    status: 201,
  },
  {
    id: "cancelAcceptance",
    summary: "Cancel an acceptance run",
    method: "POST",
    path: `${RUN}/cancel`,
    operation: cancelAcceptance,
  },
  {
    id: "readScreenshot",
    summary: "Read a screenshot that an acceptance run took",
    method: "GET",
    path: `${RUN}/screenshots/{number}`,
    ...download(readCapture, "image/png", ({ png }) => ({ content: png })),
  },
];
