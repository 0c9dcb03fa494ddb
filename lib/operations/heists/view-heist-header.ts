import { loadBudget } from "@/lib/db/load-budget";
import type { Step } from "@/lib/domain/grilling/brief";
import {
  type HeistStatus,
  type Outcome,
  PHASES,
  type PhaseName,
  type PhaseStatus,
} from "@/lib/domain/heists/heist-state";
import { Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { query } from "../operation";
import { HeistAddress } from "./find-heist";

type Named = { id: string; name: string };

interface Header {
  id: string;
  title: string;
  status: HeistStatus;
  phase: PhaseName;
  don: Named;
  /** Those who could be its Don. */
  owners: Named[];
  phases: { name: PhaseName; status: PhaseStatus; skippedByName: string | null }[];
  grilling: { step: Step; outcome: Outcome | null } | null;
}

/** What stands above each page of a heist. It is read with every one of them, so it takes few round trips. */
export const viewHeistHeader = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({ heist: Slug }),
  async run({ tx, project }, input) {
    const [row] = await tx.$queryRaw<Header[]>`
      SELECT h."id", h."title", h."status", h."phase",
        (SELECT json_build_object('id', "id", 'name', "name") FROM "User" WHERE "id" = h."donId") AS "don",
        array_to_json(ARRAY(SELECT o FROM (
          SELECT u."id", u."name" FROM "Member" m JOIN "User" u ON u."id" = m."userId"
          WHERE m."projectId" = h."projectId" AND 'owner' = ANY(m."roles") AND u."disabledAt" IS NULL
          ORDER BY m."createdAt", m."userId") o)) AS "owners",
        array_to_json(ARRAY(SELECT p FROM (
          SELECT "name", "status", "skippedByName" FROM "Phase" WHERE "heistId" = h."id"
          ORDER BY array_position(${[...PHASES]}::text[], "name")) p)) AS "phases",
        (SELECT json_build_object('step', "step", 'outcome', "outcome") FROM "Grilling"
          WHERE "heistId" = h."id" ORDER BY "number" DESC LIMIT 1) AS "grilling"
      FROM "Heist" h WHERE h."projectId" = ${project.id} AND h."slug" = ${input.heist}`;
    const header = row ?? refuse("not-found");
    return { ...header, budget: await loadBudget(tx, header.id) };
  },
});
