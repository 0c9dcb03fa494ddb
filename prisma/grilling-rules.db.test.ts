import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { startHeist } from "@/test/grilling";

const sql = (text, ...values) => db().$executeRawUnsafe(text, ...values);

describe("the database itself refuses", () => {
  test("a second pending question for one audience", async () => {
    const g = await startHeist();
    await g.answer();

    await expect(
      sql(`UPDATE "Question" SET "status" = 'pending' WHERE "heistId" = $1 AND "status" = 'queued'`, g.id),
    ).rejects.toThrow("Question_one_pending");
  });

  test.each(["proposer", "devils-advocate", "synthesizer"])(
    "a second accepted output of the %s, or a change to the first",
    async (role) => {
      const g = await startHeist();
      await g.answerUntil();
      const { id } = await db().agentRun.findFirstOrThrow({ where: { heistId: g.id, role } });

      const copy = `INSERT INTO "AgentRun" ("id", "heistId", "grillingId", "role", "status", "output", "createdAt", "endedAt")
      SELECT $1, "heistId", "grillingId", "role", "status", "output", now(), now() FROM "AgentRun" WHERE "id" = $2`;
      await expect(sql(copy, randomUUID(), id)).rejects.toThrow("AgentRun_accepted_once");
      await expect(sql(`UPDATE "AgentRun" SET "status" = 'cancelled' WHERE "id" = $1`, id)).rejects.toThrow("AgentRun");
    },
  );

  test("a change to frozen evidence, to an answer or to the ledger", async () => {
    const g = await startHeist();
    const questionId = await g.answer();

    await expect(sql(`UPDATE "Grilling" SET "dossier" = 'x' WHERE "heistId" = $1`, g.id)).rejects.toThrow("Grilling");
    await expect(sql(`UPDATE "Answer" SET "text" = 'x' WHERE "questionId" = $1`, questionId)).rejects.toThrow("Answer");
    await expect(sql(`DELETE FROM "LedgerEntry" WHERE "heistId" = $1`, g.id)).rejects.toThrow("LedgerEntry");
  });
});

describe("someone who gets round the triggers is found out", () => {
  async function afterTampering(statement) {
    const g = await startHeist();
    await g.answer();
    const before = unwrap(await verifyLedger(g.viewer, g.address));
    expect(before).toMatchObject({ intact: true, brokenAt: null });
    await db().$transaction(async (tx) => {
      await tx.$executeRawUnsafe("SET LOCAL session_replication_role = replica");
      await tx.$executeRawUnsafe(statement(before.entries), g.projectId);
    });
    return { ...unwrap(await verifyLedger(g.viewer, g.address)), last: before.entries };
  }

  test("by an edit", async () => {
    const edit = () => `UPDATE "LedgerEntry" SET "by" = '{}' WHERE "projectId" = $1 AND "sequence" = 3`;
    expect(await afterTampering(edit)).toMatchObject({ intact: false, brokenAt: 3 });
  });

  test("by a gap", async () => {
    const remove = () => `DELETE FROM "LedgerEntry" WHERE "projectId" = $1 AND "sequence" = 2`;
    expect(await afterTampering(remove)).toMatchObject({ intact: false, brokenAt: 2 });
  });

  test("by a missing end", async () => {
    const cut = (last) => `DELETE FROM "LedgerEntry" WHERE "projectId" = $1 AND "sequence" = ${last}`;
    const { intact, brokenAt, last } = await afterTampering(cut);
    expect([intact, brokenAt]).toEqual([false, last]);
  });
});
