import { readBoard } from "@/lib/operations/board/read-board";
import { addFeature } from "@/lib/operations/features/add-feature";
import { editFeature } from "@/lib/operations/features/edit-feature";
import { listFeatureNames } from "@/lib/operations/features/list-feature-names";
import { listFeatures } from "@/lib/operations/features/list-features";
import { amendFinding } from "@/lib/operations/findings/amend-finding";
import { claimFix } from "@/lib/operations/findings/claim-fix";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { judgeFinding } from "@/lib/operations/findings/judge-finding";
import { listFindings } from "@/lib/operations/findings/list-findings";
import { readFinding } from "@/lib/operations/findings/read-finding";
import { fetchFindingCode, readFindingCode } from "@/lib/operations/findings/read-finding-code";
import { fileNote } from "@/lib/operations/notes/file-note";
import { listNotes } from "@/lib/operations/notes/list-notes";
import { requestTolerance, requestTolerances } from "@/lib/operations/tolerance/request-tolerance";
import { revokeTolerance } from "@/lib/operations/tolerance/revoke-tolerance";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { tolerateFindings } from "@/lib/operations/tolerance/tolerate-findings";
import { withdrawToleranceRequest } from "@/lib/operations/tolerance/withdraw-tolerance-request";
import type { Route } from "../route";

const PROJECT = "/projects/{project}";
const FINDING = "/findings/{findingId}";

export const BOARD_ROUTES: Route[] = [
  {
    id: "addFeature",
    summary: "Add a feature to a heist",
    method: "POST",
    path: `${PROJECT}/heists/{heist}/features`,
    operation: addFeature,
    status: 201,
  },
  {
    id: "editFeature",
    summary: "Edit a feature that no contract names. A new side, criteria or declarations reopen it from gate 1",
    method: "PATCH",
    path: `${PROJECT}/features/{feature}`,
    operation: editFeature,
  },
  {
    id: "listFeatures",
    summary: "List features, the oldest first",
    method: "GET",
    path: `${PROJECT}/features`,
    operation: listFeatures,
  },
  {
    id: "listFeatureNames",
    summary: "List the slug and title of every feature",
    method: "GET",
    path: `${PROJECT}/feature-names`,
    operation: listFeatureNames,
  },
  {
    id: "readBoard",
    summary: "Count findings by return gate",
    method: "GET",
    path: `${PROJECT}/board`,
    operation: readBoard,
  },
  {
    id: "fileFinding",
    summary: "File a finding",
    method: "POST",
    path: `${PROJECT}/findings`,
    operation: fileFinding,
    status: 201,
  },
  {
    id: "listFindings",
    summary: "List findings, by number or in the board's order",
    method: "GET",
    path: `${PROJECT}/findings`,
    operation: listFindings,
  },
  {
    id: "fileNote",
    summary: "File a note, which blocks nothing",
    method: "POST",
    path: `${PROJECT}/notes`,
    operation: fileNote,
    status: 201,
  },
  {
    id: "listNotes",
    summary: "List notes, the newest first",
    method: "GET",
    path: `${PROJECT}/notes`,
    operation: listNotes,
  },
  {
    id: "tolerateFindings",
    summary: "Tolerate several findings for one reason",
    method: "POST",
    path: `${PROJECT}/tolerances`,
    operation: tolerateFindings,
    status: 201,
  },
  {
    id: "requestTolerances",
    summary: "Ask that several findings be tolerated for one reason",
    method: "POST",
    path: `${PROJECT}/tolerance-requests`,
    operation: requestTolerances,
    status: 201,
  },
  {
    id: "readFinding",
    summary: "Read a finding with its evidence and history",
    method: "GET",
    path: FINDING,
    operation: readFinding,
  },
  {
    id: "readFindingCode",
    summary: "Read the lines around a finding's location, without fetching",
    method: "GET",
    path: `${FINDING}/code`,
    operation: readFindingCode,
  },
  {
    id: "fetchFindingCode",
    summary: "Fetch the branch on which a finding was found",
    method: "POST",
    path: `${FINDING}/code-fetch`,
    operation: fetchFindingCode,
  },
  {
    id: "amendFinding",
    summary: "Change a finding's severity or return gate",
    method: "PATCH",
    path: FINDING,
    operation: amendFinding,
  },
  {
    id: "claimFix",
    summary: "Claim that a finding is fixed",
    method: "POST",
    path: `${FINDING}/fix-claim`,
    operation: claimFix,
    status: 201,
  },
  {
    id: "judgeFinding",
    summary: "Resolve, refute or reopen a finding",
    method: "POST",
    path: `${FINDING}/verdict`,
    operation: judgeFinding,
  },
  {
    id: "requestTolerance",
    summary: "Ask that a finding be tolerated",
    method: "POST",
    path: `${FINDING}/tolerance-request`,
    operation: requestTolerance,
    status: 201,
  },
  {
    id: "withdrawToleranceRequest",
    summary: "Withdraw your request for a tolerance",
    method: "POST",
    path: `${FINDING}/tolerance-withdrawal`,
    operation: withdrawToleranceRequest,
  },
  {
    id: "tolerateFinding",
    summary: "Tolerate a finding, or renew its tolerance",
    method: "POST",
    path: `${FINDING}/tolerance`,
    operation: tolerateFinding,
    status: 201,
  },
  {
    id: "revokeTolerance",
    summary: "Revoke a finding's tolerance",
    method: "POST",
    path: `${FINDING}/tolerance-revocation`,
    operation: revokeTolerance,
    status: 201,
  },
];
