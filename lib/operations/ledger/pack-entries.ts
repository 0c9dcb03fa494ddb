import { isDeepStrictEqual } from "node:util";
import { maskedJson } from "@/lib/domain/audit/mask";
import type { JsonObject } from "@/lib/domain/json";
import type { Pack } from "@/lib/domain/ledger/pack";
import type { PackScope } from "./pack-scope";
import { isUnasked, questionsOf, wordEntries } from "./word-entries";

const PAGE = 2000;
const ABOUT_ROLES = /^(member\.|invitation\.accepted|heist\.handed-over|policy\.|project\.(created|working-alone))/;

/** The ledger's part of a pack. A heist's has the project's own entries too, since roles belong to the project. */
export async function packEntries({ tx, projectId, heistId, during, language }: PackScope) {
  const packed: Pick<Pack, "ledger" | "roles" | "scans"> = { ledger: [], roles: [], scans: [] };
  const where = { projectId, at: during, ...(heistId && { OR: [{ heistId }, { heistId: null }] }) };
  for (let more = true; more; ) {
    const page = await tx.ledgerEntry.findMany({
      where: { ...where, sequence: { gt: packed.ledger.at(-1)?.sequence } },
      orderBy: { sequence: "asc" },
      take: PAGE,
    });
    more = page.length === PAGE;
    const questions = await questionsOf(tx, page);
    for (const entry of page) {
      // Only owners may see whom they invited. Masked data would no longer fit its hash, so it is left out whole.
      const withheld =
        entry.kind === "invitation.created" ||
        isUnasked(questions.get(entry.subjectId)) ||
        !isDeepStrictEqual(maskedJson(entry.data), entry.data);
      packed.ledger.push(withheld ? { ...entry, data: null } : entry);
    }
    packed.roles.push(
      ...(await wordEntries(
        tx,
        page.filter(({ kind }) => ABOUT_ROLES.test(kind)),
        language,
      )),
    );
    const imports = page.filter(({ kind }) => kind === "scan.imported");
    const lines = await wordEntries(tx, imports, language);
    packed.scans.push(...lines.map((line, index) => ({ ...line, facts: Object(imports[index]?.data) as JsonObject })));
  }
  return packed;
}
