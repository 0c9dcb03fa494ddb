import { openAudit } from "@/lib/operations/audit/open-audit";
import { listAudits, readAudit } from "@/lib/operations/audit/read-audit";
import { readAuditFile } from "@/lib/operations/audit/read-audit-file";
import { recordAudit } from "@/lib/operations/audit/record-audit";
import { setFeatureBranch } from "@/lib/operations/audit/set-feature-branch";
import type { Route } from "../route";

const FEATURE = "/projects/{project}/features/{feature}";
const AUDIT = `${FEATURE}/audits/{audit}`;

export const AUDIT_ROUTES: Route[] = [
  { method: "POST", path: `${FEATURE}/branch`, operation: setFeatureBranch },
  { method: "GET", path: `${FEATURE}/audits`, operation: listAudits },
  { method: "POST", path: `${FEATURE}/audits`, operation: openAudit, status: 201 },
  { method: "GET", path: AUDIT, operation: readAudit },
  { method: "GET", path: `${AUDIT}/file`, operation: readAuditFile },
  { method: "POST", path: `${AUDIT}/result`, operation: recordAudit, status: 201 },
];
