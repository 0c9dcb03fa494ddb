import { assignFinding, assignFindings } from "@/lib/operations/findings/assign-finding";
import { commentOnFinding } from "@/lib/operations/findings/comment-on-finding";
import { importBaseline, importScan } from "@/lib/operations/scans/import-scan";
import { listScans } from "@/lib/operations/scans/list-scans";
import { listPathRules, setPathRules } from "@/lib/operations/scans/path-rules";
import type { Route } from "../route";

const PROJECT = "/projects/{project}";

export const SCAN_ROUTES: Route[] = [
  {
    id: "listScans",
    summary: "List imported scans, the newest first",
    method: "GET",
    path: `${PROJECT}/scans`,
    operation: listScans,
  },
  {
    id: "importScan",
    summary: "Import a SARIF scan of a feature's branch",
    method: "POST",
    path: `${PROJECT}/features/{feature}/scans`,
    operation: importScan,
    body: "report",
    status: 201,
  },
  {
    id: "importBaseline",
    summary: "Import a SARIF scan of the default branch as the baseline",
    method: "POST",
    path: `${PROJECT}/scans`,
    operation: importBaseline,
    body: "report",
    status: 201,
  },
  {
    id: "listPathRules",
    summary: "List the rules that send a scanner's findings to a gate",
    method: "GET",
    path: `${PROJECT}/path-rules`,
    operation: listPathRules,
  },
  {
    id: "setPathRules",
    summary: "Replace the path rules",
    method: "POST",
    path: `${PROJECT}/path-rules`,
    operation: setPathRules,
  },
  {
    id: "assignFinding",
    summary: "Assign a finding",
    method: "POST",
    path: "/findings/{findingId}/assignee",
    operation: assignFinding,
  },
  {
    id: "assignFindings",
    summary: "Assign several findings to one person",
    method: "POST",
    path: `${PROJECT}/assignments`,
    operation: assignFindings,
  },
  {
    id: "commentOnFinding",
    summary: "Comment on a finding",
    method: "POST",
    path: "/findings/{findingId}/comments",
    operation: commentOnFinding,
    status: 201,
  },
];
