import type { Selection } from "@/lib/db/board-queries";
import type { BoardFilter } from "@/lib/domain/findings/board-filter";
import { signatureOf } from "@/lib/domain/signature";
import { findHeistId } from "../heists/find-heist";
import type { Reading } from "../operation";

export async function selectionOf(reading: Reading, filter: BoardFilter): Promise<Selection> {
  const { heist, q, severity, status, feature, source, gate } = filter;
  const heistId = heist && (await findHeistId(reading, heist));
  const { project, now, actor } = reading;
  const assignee = filter.assignee === "me" ? (signatureOf(actor).personId ?? "me") : filter.assignee;
  return { projectId: project.id, now, heistId, q, severity, status, feature, source, assignee, gate };
}
