import {
  digestConvention,
  listConventions,
  removeConvention,
  saveConvention,
} from "@/lib/operations/conventions/manage-conventions";
import { listChanges, listStops, readChange, readImplementerSettings } from "@/lib/operations/implementer/read-changes";
import {
  implementFix,
  implementGate,
  letImplementerGoOn,
  setImplementerReturns,
} from "@/lib/operations/implementer/send-implementer";
import { discardChange, refreshChange } from "@/lib/operations/implementer/take-change";
import type { Route } from "../route";

const PROJECT = "/projects/{project}";
const GATE = `${PROJECT}/features/{feature}/gates/{gate}`;
const CHANGES = `${PROJECT}/features/{feature}/changes`;
const CONVENTIONS = `${PROJECT}/conventions`;

export const IMPLEMENTER_ROUTES: Route[] = [
  { method: "POST", path: `${GATE}/implementer`, operation: implementGate, status: 201 },
  { method: "POST", path: `${GATE}/implementer/go-on`, operation: letImplementerGoOn },
  { method: "POST", path: "/findings/{findingId}/implementer", operation: implementFix, status: 201 },
  { method: "GET", path: `${PROJECT}/heists/{heist}/implementer`, operation: listStops },
  { method: "GET", path: CHANGES, operation: listChanges },
  { method: "GET", path: `${CHANGES}/{change}`, operation: readChange },
  { method: "POST", path: `${CHANGES}/{change}/refresh`, operation: refreshChange },
  { method: "POST", path: `${CHANGES}/{change}/discard`, operation: discardChange },
  { method: "GET", path: `${PROJECT}/implementer`, operation: readImplementerSettings },
  { method: "POST", path: `${PROJECT}/implementer`, operation: setImplementerReturns },
  { method: "GET", path: CONVENTIONS, operation: listConventions },
  { method: "POST", path: CONVENTIONS, operation: saveConvention, status: 201 },
  { method: "POST", path: `${CONVENTIONS}/{id}`, operation: saveConvention },
  { method: "DELETE", path: `${CONVENTIONS}/{id}`, operation: removeConvention },
  { method: "POST", path: `${CONVENTIONS}/{id}/digest`, operation: digestConvention },
];
