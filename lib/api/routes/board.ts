import { readBoard } from "@/lib/operations/board/read-board";
import { addFeature } from "@/lib/operations/features/add-feature";
import { listFeatures } from "@/lib/operations/features/list-features";
import { amendFinding } from "@/lib/operations/findings/amend-finding";
import { claimFix } from "@/lib/operations/findings/claim-fix";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { judgeFinding } from "@/lib/operations/findings/judge-finding";
import { listFindings } from "@/lib/operations/findings/list-findings";
import { readFinding } from "@/lib/operations/findings/read-finding";
import { fileNote } from "@/lib/operations/notes/file-note";
import { listNotes } from "@/lib/operations/notes/list-notes";
import { requestTolerance } from "@/lib/operations/tolerance/request-tolerance";
import { revokeTolerance } from "@/lib/operations/tolerance/revoke-tolerance";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { tolerateFindings } from "@/lib/operations/tolerance/tolerate-findings";
import { withdrawToleranceRequest } from "@/lib/operations/tolerance/withdraw-tolerance-request";
import type { Route } from "../route";

const PROJECT = "/projects/{project}";
const FINDING = "/findings/{findingId}";

export const BOARD_ROUTES: Route[] = [
  { method: "POST", path: `${PROJECT}/heists/{heist}/features`, operation: addFeature, status: 201 },
  { method: "GET", path: `${PROJECT}/features`, operation: listFeatures },
  { method: "GET", path: `${PROJECT}/board`, operation: readBoard },
  { method: "POST", path: `${PROJECT}/findings`, operation: fileFinding, status: 201 },
  { method: "GET", path: `${PROJECT}/findings`, operation: listFindings },
  { method: "POST", path: `${PROJECT}/notes`, operation: fileNote, status: 201 },
  { method: "GET", path: `${PROJECT}/notes`, operation: listNotes },
  { method: "POST", path: `${PROJECT}/tolerances`, operation: tolerateFindings, status: 201 },
  { method: "GET", path: FINDING, operation: readFinding },
  { method: "PATCH", path: FINDING, operation: amendFinding },
  { method: "POST", path: `${FINDING}/fix-claim`, operation: claimFix, status: 201 },
  { method: "POST", path: `${FINDING}/verdict`, operation: judgeFinding },
  { method: "POST", path: `${FINDING}/tolerance-request`, operation: requestTolerance, status: 201 },
  { method: "POST", path: `${FINDING}/tolerance-withdrawal`, operation: withdrawToleranceRequest },
  { method: "POST", path: `${FINDING}/tolerance`, operation: tolerateFinding, status: 201 },
  { method: "POST", path: `${FINDING}/tolerance-revocation`, operation: revokeTolerance, status: 201 },
];
