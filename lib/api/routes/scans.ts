import { assignFinding } from "@/lib/operations/findings/assign-finding";
import { commentOnFinding } from "@/lib/operations/findings/comment-on-finding";
import { importBaseline, importScan } from "@/lib/operations/scans/import-scan";
import { listPathRules, setPathRules } from "@/lib/operations/scans/path-rules";
import type { Route } from "../route";

const PROJECT = "/projects/{project}";

export const SCAN_ROUTES: Route[] = [
  { method: "POST", path: `${PROJECT}/features/{feature}/scans`, operation: importScan, body: "report", status: 201 },
  { method: "POST", path: `${PROJECT}/scans`, operation: importBaseline, body: "report", status: 201 },
  { method: "GET", path: `${PROJECT}/path-rules`, operation: listPathRules },
  { method: "POST", path: `${PROJECT}/path-rules`, operation: setPathRules },
  { method: "POST", path: "/findings/{findingId}/assignee", operation: assignFinding },
  { method: "POST", path: "/findings/{findingId}/comments", operation: commentOnFinding, status: 201 },
];
