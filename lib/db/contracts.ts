import canonicalize from "canonicalize";
import type { Contract, ContractState, ContractView } from "@/lib/domain/contract/contract";
import type { Signing } from "@/lib/domain/features/feature";
import { sha256 } from "@/lib/domain/sha256";
import type { Tx } from "./client";
import type { Contract as Row } from "./generated/client";

export function hashContract({ version, terms, conclusions }: Pick<Contract, "version" | "terms" | "conclusions">) {
  return sha256(canonicalize({ version, terms, conclusions }) ?? "");
}

// The cast turns text and JSON columns back into the types that `save-contract.ts` wrote.
function contractOf({ signedById, signedByName, heistId, status, createdAt, signedAt, ...row }: Row): Contract {
  const signedBy = signedById && signedByName ? { id: signedById, name: signedByName } : null;
  return { ...row, signedBy } as unknown as Contract;
}

const STANDING = { in: ["draft", "signed"] };

/** From the newest rows that stand. */
export function contractStateOf(rows: Row[]): ContractState {
  const [draft, signed] = ["draft", "signed"].map((status) => rows.find((row) => row.status === status));
  return { draft: draft ? contractOf(draft) : null, signed: signed ? contractOf(signed) : null };
}

/** Every signed version and then the draft, if there is one. */
export async function loadVersions(tx: Tx, heistId: string): Promise<ContractView[]> {
  const rows = await tx.contract.findMany({ where: { heistId, status: STANDING }, orderBy: { version: "asc" } });
  return rows.map((row) => ({ ...contractOf(row), signedAt: row.signedAt }));
}

/** The newest signing of each feature that has one, by the feature's id. This is where gate 1 is read from. */
export async function loadSignings(tx: Tx, projectId: string): Promise<Map<string, Signing>> {
  const rows = await tx.$queryRaw<(Signing & { featureId: string })[]>`
    SELECT DISTINCT ON (s."featureId") s."featureId", s."change", c."version", c."signedByName" AS "signedBy", c."signedAt"
    FROM "FeatureSigning" s JOIN "Contract" c ON c."id" = s."contractId" JOIN "Heist" h ON h."id" = c."heistId"
    WHERE h."projectId" = ${projectId} ORDER BY s."featureId", c."version" DESC`;
  return new Map(rows.map(({ featureId, ...signing }) => [featureId, signing]));
}
