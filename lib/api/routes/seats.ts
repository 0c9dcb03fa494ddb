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
  { method: "GET", path: "/models", operation: listModels },
  { method: "POST", path: "/models", operation: addModel, status: 201 },
  { method: "POST", path: "/models/{modelId}", operation: changeModel },
  { method: "DELETE", path: "/models/{modelId}", operation: removeModel },
  { method: "POST", path: "/models/{modelId}/test", operation: testModel },
  { method: "POST", path: "/model-tests", operation: testNewModel },
  { method: "GET", path: "/default-seat", operation: readDefaultSeat },
  { method: "POST", path: "/default-seat", operation: setDefaultSeat },
  { method: "GET", path: `${P}/seats`, operation: readSeats },
  { method: "PATCH", path: `${P}/seats`, operation: setSeats },
  { method: "GET", path: `${P}/waiting-runs`, operation: listForAgent },
  { method: "POST", path: `${R}/claim`, operation: claimForAgent, status: 201 },
  { method: "GET", path: `${R}/brief`, operation: briefForAgent },
  { method: "POST", path: `${C}/extension`, operation: extendClaim },
  { method: "POST", path: `${C}/tools/{tool}`, operation: toolForAgent },
  { method: "GET", path: `${C}/files`, operation: browseFiles },
  { method: "DELETE", path: C, operation: giveUpClaim },
  { method: "POST", path: `${C}/result`, operation: submitResult },
];
