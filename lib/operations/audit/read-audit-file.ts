import { db } from "@/lib/db/client";
import type { AuditFile } from "@/lib/domain/audit/audit-view";
import { line } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { showFile } from "@/lib/workspace/show-file";
import { operation } from "../operation";
import { AuditAddress, findAudit, requireInStore } from "./stored-audit";

/** Any file of an audit's snapshot, in scope or not. It writes nothing: `prepare` keeps git out of the transaction. */
export const readAuditFile = operation({
  within: "project",
  allow: "read",
  input: AuditAddress.extend({ path: line(1000) }),
  async prepare(input, { project }): Promise<AuditFile> {
    const { snapshot, scope } = await findAudit(db(), project.id, input);
    await requireInStore(snapshot ?? []);
    const { path } = input;
    const shown = await showFile(snapshot ?? [], path, scope.files.find((file) => file.path === path));
    return shown ?? refuse("not-in-audit", { field: "path", name: path });
  },
  run: async (_context, _input, file) => file,
});
