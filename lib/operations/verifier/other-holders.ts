import type { Tx } from "@/lib/db/client";
import { translator } from "@/lib/i18n/translator";
import type { AuditErrand } from "./audit-part";

/** An audit is signed by whoever ends it, so its evidence names who did each earlier part that they did not. */
export async function otherHolders(tx: Tx, { id, subject, language }: AuditErrand): Promise<string[]> {
  const runs = await tx.agentRun.findMany({
    where: { id: { in: [...subject.before, id] } },
    select: {
      ...{ id: true, model: true },
      claims: {
        where: { releasedAt: null },
        select: {
          personId: true,
          tokenId: true,
          person: { select: { name: true } },
          token: { select: { name: true } },
        },
      },
    },
  });
  function holderOf(runId: string) {
    const run = runs.find((one) => one.id === runId);
    const claim = run?.claims[0];
    if (!claim) return { key: run?.model, kind: "model", name: run?.model ?? "" };
    const { personId, tokenId, person, token } = claim;
    return { key: tokenId ?? personId, kind: token ? "agent" : "person", name: (token ?? person).name };
  }
  const signer = holderOf(id).key;
  return subject.before.map(holderOf).flatMap(({ key, kind, name }, index) => {
    return key === signer ? [] : translator(language)("verifier.partHeldBy", { part: index + 1, kind, name });
  });
}
