import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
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
