import { openAudit } from "@/lib/operations/audit/open-audit";
import { listAudits, readAudit } from "@/lib/operations/audit/read-audit";
import { readAuditFile } from "@/lib/operations/audit/read-audit-file";
import { recordAudit } from "@/lib/operations/audit/record-audit";
import { setFeatureBranch } from "@/lib/operations/audit/set-feature-branch";
import type { Route } from "../route";

const FEATURE = "/projects/{project}/features/{feature}";
const AUDIT = `${FEATURE}/audits/{audit}`;

export const AUDIT_ROUTES: Route[] = [
  {
    id: "setFeatureBranch",
    summary: "Set a feature's branch",
    method: "POST",
    path: `${FEATURE}/branch`,
    operation: setFeatureBranch,
  },
  {
    id: "listAudits",
    summary: "List a feature's security audits",
    method: "GET",
    path: `${FEATURE}/audits`,
    operation: listAudits,
  },
  {
    id: "openAudit",
    summary: "Open a security audit",
    method: "POST",
    path: `${FEATURE}/audits`,
    operation: openAudit,
    status: 201,
  },
  { id: "readAudit", summary: "Read an audit's scope and result", method: "GET", path: AUDIT, operation: readAudit },
  {
    id: "readAuditFile",
    summary: "Read a file of an audit's snapshot",
    method: "GET",
    path: `${AUDIT}/file`,
    operation: readAuditFile,
  },
  {
    id: "recordAudit",
    summary: "Give an audit's result",
    method: "POST",
    path: `${AUDIT}/result`,
    operation: recordAudit,
    status: 201,
  },
];
