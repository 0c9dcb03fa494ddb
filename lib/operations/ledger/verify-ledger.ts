import { z } from "zod";
import { FIRST_HASH, hashEntry } from "@/lib/db/ledger";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";

const PAGE = 2000;

/** Works the chain out again from its first entry. `brokenAt` is the first sequence number that does not fit. */
export const verifyLedger = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project: { id: projectId } }) {
    let [entries, sequence, hash] = [0, 0, FIRST_HASH];
    let brokenAt: number | null = null;
    for (let more = true; more; ) {
      const page = await tx.ledgerEntry.findMany({
        where: { projectId, sequence: { gt: sequence } },
        orderBy: { sequence: "asc" },
        take: PAGE,
      });
      for (const entry of page) {
        const fits =
          entry.sequence === ++entries && entry.previousHash === hash && entry.hash === hashEntry(hash, entry);
        if (!fits) brokenAt ??= entries;
        ({ sequence, hash } = entry);
      }
      more = page.length === PAGE;
    }
    // The head shows entries that were cut off the end.
    const head = (await tx.ledgerHead.findUnique({ where: { projectId } })) ?? { sequence: 0, hash: FIRST_HASH };
    if (head.sequence !== sequence || head.hash !== hash) brokenAt ??= entries + 1;
    return { intact: brokenAt === null, entries, head: hash, brokenAt };
  },
});
