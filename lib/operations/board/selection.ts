import type { Selection } from "@/lib/db/board-queries";
import type { BoardFilter } from "@/lib/domain/findings/board-filter";
import { findHeistId } from "../heists/find-heist";
import type { Reading } from "../operation";

export async function selectionOf(reading: Reading, filter: BoardFilter): Promise<Selection> {
  const { heist, q, severity, status, feature, source, gate } = filter;
  const heistId = heist && (await findHeistId(reading, heist));
  return { projectId: reading.project.id, now: reading.now, heistId, q, severity, status, feature, source, gate };
}
