import { z } from "zod";
import { loadVersions } from "@/lib/db/contracts";
import { compare } from "@/lib/domain/contract/compare";
import { refuse } from "@/lib/domain/refusal";
import type { About } from "@/lib/formats/conclusions-markdown";
import { writeContract } from "@/lib/formats/contract-markdown";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { AUTHORS } from "../runs/authors";

const VersionAddress = HeistAddress.extend({ version: z.coerce.number().pipe(z.int32()).optional() });

/** The version asked for, or else the newest, which may be a draft. */
async function findVersion(reading: Reading, input: z.output<typeof VersionAddress>) {
  const heistId = await findHeistId(reading, input.heist);
  const versions = await loadVersions(reading.tx, heistId);
  const contract = versions.findLast(({ version }) => version === (input.version ?? version)) ?? null;
  if (!contract && input.version !== undefined) refuse("no-such-version", { version: input.version });
  return { heistId, versions, contract };
}

export const readContract = query({
  within: "project",
  allow: "read",
  input: VersionAddress,
  async run(reading, input) {
    const { versions, contract } = await findVersion(reading, input);
    const before = versions.find(({ version }) => version + 1 === contract?.version);
    return {
      contract,
      /** From the signed version before it. */
      diff: contract && before ? compare(before.terms, contract.terms) : null,
      versions: versions.map(({ id, version, hash, signedBy, signedAt }) => ({
        id,
        version,
        hash,
        signedBy,
        signedAt,
      })),
    };
  },
});

export const exportContract = query({
  within: "project",
  allow: "read",
  input: VersionAddress,
  async run(reading, input) {
    const found = await findVersion(reading, input);
    const contract = found.contract ?? refuse("no-contract");
    const { slug, title, grillings } = await reading.tx.heist.findUniqueOrThrow({
      where: { id: found.heistId },
      select: {
        slug: true,
        title: true,
        grillings: {
          select: { runs: AUTHORS },
          orderBy: { number: "desc" },
          take: 1,
        },
      },
    });
    const authors = grillings.flatMap(({ runs }) => runs) as About["authors"];
    return {
      fileName: `${slug}-contract-v${contract.version}${contract.signedBy ? "" : "-draft"}.md`,
      markdown: writeContract(contract, { slug, title, authors }),
    };
  },
});
