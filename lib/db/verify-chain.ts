import type { Failure, Verification } from "@/lib/domain/ledger/verification";
import { checkSeals, findUnbacked, findUnsealed } from "./check-seals";
import type { Tx } from "./client";
import { FIRST_HASH, hashEntry } from "./ledger";

const PAGE = 1000;

/** Works the chain out again a page at a time, and checks the sealed rows against it in both directions. */
export async function verifyChain(tx: Tx, projectId: string, keptHead?: string): Promise<Verification> {
  let [entries, rows, head] = [0, 0, FIRST_HASH];
  let after: number | undefined;
  let failure: Failure | null = null;
  let keptAt: number | null = null;
  for (let more = true; more; ) {
    const page = await tx.ledgerEntry.findMany({
      where: { projectId, sequence: { gt: after } },
      orderBy: { sequence: "asc" },
      take: PAGE,
    });
    const sound = [];
    let broken: Failure | null = failure;
    for (const entry of page) {
      const sequence = ++entries;
      if (entry.sequence > sequence) broken ??= { cause: "entry-missing", sequence };
      const fits = entry.sequence === sequence && entry.previousHash === head && entry.hash === hashEntry(head, entry);
      if (!fits) broken ??= { cause: "entry-changed", sequence };
      if (!broken) sound.push(entry);
      if (!broken && entry.hash === keptHead) keptAt = sequence;
      [head, after] = [entry.hash, entry.sequence];
    }
    const sealed = await checkSeals(tx, projectId, sound);
    rows += sealed.rows;
    failure = sealed.failure ?? broken;
    more = page.length === PAGE;
  }

  const stored = (await tx.ledgerHead.findUnique({ where: { projectId } })) ?? { sequence: 0, hash: FIRST_HASH };
  // A project has an entry from the moment that it is made.
  if (stored.sequence > entries || entries === 0) failure ??= { cause: "tail-cut", sequence: entries + 1 };
  if (stored.sequence < entries) failure ??= { cause: "entry-changed", sequence: stored.sequence + 1 };
  if (stored.hash !== head) failure ??= { cause: "entry-changed", sequence: entries };
  if (keptHead && keptAt === null) failure ??= { cause: "kept-head-missing", sequence: null };
  failure ??= (await findUnsealed(tx, projectId)) ?? (await findUnbacked(tx, projectId));
  return { intact: failure === null, entries, rows, head, brokenAt: failure?.sequence ?? null, failure, keptAt };
}
