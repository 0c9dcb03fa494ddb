import { briefForAgent, claimForAgent, listForAgent, toolForAgent } from "@/lib/agents/outside-agent";
import { addModel, changeModel, listModels, removeModel } from "@/lib/operations/models/manage-models";
import { testModel, testNewModel } from "@/lib/operations/models/test-model";
import { extendClaim, giveUpClaim } from "@/lib/operations/seats/claims";
import { browseFiles } from "@/lib/operations/seats/held-files";
import { readDefaultSeat, readSeats } from "@/lib/operations/seats/read-seats";
import { setDefaultSeat, setSeats } from "@/lib/operations/seats/set-seats";
import { submitResult } from "@/lib/operations/seats/submit-result";
import type { Route } from "../route";

const P = "/projects/{project}";
const R = "/runs/{runId}";
const C = `${R}/claims/{claimId}`;

export const SEAT_ROUTES: Route[] = [
  { id: "listModels", summary: "List the models", method: "GET", path: "/models", operation: listModels },
  { id: "addModel", summary: "Add a model", method: "POST", path: "/models", operation: addModel, status: 201 },
  { id: "changeModel", summary: "Change a model", method: "POST", path: "/models/{modelId}", operation: changeModel },
  { id: "removeModel", summary: "Remove a model", method: "DELETE", path: "/models/{modelId}", operation: removeModel },
  {
    id: "testModel",
    summary: "Make one small call to a model",
    method: "POST",
    path: "/models/{modelId}/test",
    operation: testModel,
  },
  {
    id: "testNewModel",
    summary: "Make one small call with settings that are not saved",
    method: "POST",
    path: "/model-tests",
    operation: testNewModel,
  },
  {
    id: "readDefaultSeat",
    summary: "Read who fills seats by default",
    method: "GET",
    path: "/default-seat",
    operation: readDefaultSeat,
  },
  {
    id: "setDefaultSeat",
    summary: "Set who fills seats by default",
    method: "POST",
    path: "/default-seat",
    operation: setDefaultSeat,
  },
  {
    id: "readSeats",
    summary: "Read who fills the project's seats",
    method: "GET",
    path: `${P}/seats`,
    operation: readSeats,
  },
  { id: "setSeats", summary: "Change who fills some seats", method: "PATCH", path: `${P}/seats`, operation: setSeats },
  {
    id: "listWaitingRuns",
    summary: "List the runs that wait for you",
    method: "GET",
    path: `${P}/waiting-runs`,
    operation: listForAgent,
  },
  {
    id: "claimRun",
    summary: "Claim a run, and get its brief",
    method: "POST",
    path: `${R}/claim`,
    operation: claimForAgent,
    status: 201,
  },
  {
    id: "readBrief",
    summary: "Read the brief of a run that you hold",
    method: "GET",
    path: `${R}/brief`,
    operation: briefForAgent,
  },
  {
    id: "extendClaim",
    summary: "Keep a claim for longer",
    method: "POST",
    path: `${C}/extension`,
    operation: extendClaim,
  },
  {
    id: "useTool",
    summary: "Read a run's snapshot through a tool",
    method: "POST",
    path: `${C}/tools/{tool}`,
    operation: toolForAgent,
  },
  {
    id: "browseFiles",
    summary: "Browse or search a run's snapshot",
    method: "GET",
    path: `${C}/files`,
    operation: browseFiles,
  },
  { id: "giveUpClaim", summary: "Give up a claim", method: "DELETE", path: C, operation: giveUpClaim },
  {
    id: "submitResult",
    summary: "Hand in a run's output",
    method: "POST",
    path: `${C}/result`,
    operation: submitResult,
  },
];
