import type { AuditFile } from "@/lib/domain/audit/audit-view";
import { line } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { showFile } from "@/lib/workspace/show-file";
import { andThen } from "../and-then";
import { query } from "../operation";
import { AuditAddress, findAudit, requireInStore } from "./stored-audit";

/** Any file of an audit's snapshot, in scope or not. */
export const readAuditFile = andThen(
  query({
    within: "project",
    allow: "read",
    input: AuditAddress.extend({ path: line(1000) }),
    run: async ({ tx, project }, input) => ({ ...(await findAudit(tx, project.id, input)), path: input.path }),
  }),
  async ({ snapshot, scope, path }): Promise<AuditFile> => {
    await requireInStore(snapshot ?? []);
    const shown = await showFile(
      snapshot ?? [],
      path,
      scope.files.find((file) => file.path === path),
    );
    return shown ?? refuse("not-in-audit", { field: "path", name: path });
  },
);
