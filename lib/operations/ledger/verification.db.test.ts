import { beforeAll, describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { hashEntry } from "@/lib/db/ledger";
import { SEALED } from "@/lib/db/sealed-tables";
import { transact } from "@/lib/db/transact";
import { verifyChain } from "@/lib/db/verify-chain";
import { unwrap } from "@/lib/domain/refusal";
import { outcome } from "@/test/outcome";
import { makeRecordScene } from "@/test/record-scene";
import { makeScene } from "@/test/scene";
import { tamper } from "@/test/tamper";
import { verifyLedger } from "./verify-ledger";

let s: Awaited<ReturnType<typeof makeRecordScene>>;
let entries: Awaited<ReturnType<typeof s.entries>>;
beforeAll(async () => {
  s = await makeRecordScene();
  entries = await s.entries();
});

const first = (kind: string) => entries.find((entry) => entry.kind === kind).sequence;
const entry = (sequence: number) => `"projectId" = '${s.projectId}' AND "sequence" = ${sequence}`;
const moveHead = ({ sequence, hash }) =>
  `UPDATE "LedgerHead" SET "sequence" = ${sequence}, "hash" = '${hash}' WHERE "projectId" = '${s.projectId}'`;

/** Verifies after a superuser's statements with the triggers off, and then takes them back. */
function tampered(statements: string[], keptHead?: string) {
  const undone = db().$transaction(
    async (tx) => {
      await tx.$executeRawUnsafe("SET LOCAL session_replication_role = replica");
      for (const statement of statements) expect(await tx.$executeRawUnsafe(statement)).toBeGreaterThan(0);
      throw { verification: await verifyChain(tx, s.projectId, keptHead) };
    },
    { timeout: 60_000 },
  );
  return undone.catch((thrown) => thrown.verification ?? Promise.reject(thrown));
}

test("an untouched record is intact, with its newest head or an earlier one", async () => {
  const head = entries.at(-1).hash;
  expect(await s.verify()).toMatchObject({
    intact: true,
    entries: entries.length,
    head,
    rows: await db().sealedRow.count(),
  });
  expect(await s.verify(` ${entries[9].hash.toUpperCase()}\n`)).toMatchObject({ intact: true, head, keptAt: 10 });
  expect(await db().rowToSeal.count()).toBe(0);
});

test.each(["", "abc", "g".repeat(64)])("%j is not taken for a head", async (head) => {
  expect(await outcome(verifyLedger(s.viewer, { project: s.project, head }))).toBe("not-a-hash");
});

test("the sealed tables are those with the trigger", async () => {
  const rows = await db()
    .$queryRaw`SELECT relname::text FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid WHERE tgname = 'sealed'`;
  // A question is noted by a trigger on its answer.
  expect([...rows.map(({ relname }) => relname), "Question"].sort()).toEqual(Object.keys(SEALED).sort());
});

describe("with the triggers off", () => {
  const GRANT = `"reason" = 'Only staff can reach it.'`;

  test.each([
    ["ToleranceDecision", `"reason" = 'The owner agreed.'`, GRANT, "tolerance.granted"],
    ["ToleranceDecision", `"decidedByName" = 'Another'`, GRANT, "tolerance.granted"],
    ["ToleranceDecision", `"expiresAt" = "expiresAt" + '1 day'`, GRANT, "tolerance.granted"],
    ["ToleranceDecision", `"findingThen" = "findingThen" || '{"severity": "low"}'`, GRANT, "tolerance.granted"],
    ["Answer", `"text" = 'The owner agreed.'`, `"text" = 'Only staff can reach it.'`, "tolerance.granted"],
    ["GateRecord", `"text" = 'Ran it.'`, `"kind" = 'met'`, "gate.met"],
    ["GateRecord", `"position" = 0`, `"kind" = 'reopened'`, "finding.fix-claimed"],
    ["Audit", `"verdict" = 'findings'`, "true", "audit.recorded"],
    ["Contract", `"signedByName" = 'Another'`, `"status" = 'signed'`, "contract.signed"],
    ["Contract", `"terms" = "terms" || '{"objective": "Less"}'`, `"status" = 'signed'`, "contract.signed"],
    ["FeatureSigning", `"change" = 'removed'`, "true", "contract.signed"],
    ["Scan", `"complete" = false`, "true", "scan.imported"],
  ])("editing %s with %s is caught at its entry", async (table, change, where, kind) => {
    expect(await tampered([`UPDATE "${table}" SET ${change} WHERE ${where}`])).toMatchObject({
      intact: false,
      brokenAt: first(kind),
      failure: { cause: "row-changed", row: { table } },
    });
  });

  test.each([
    ["ToleranceDecision", `"kind" = 'revoked'`, "tolerance.revoked"],
    ["GateRecord", `"kind" = 'reopened'`, "finding.fix-claimed"],
    ["Audit", "true", "audit.recorded"],
    ["Contract", `"status" = 'signed'`, "contract.signed"],
  ])("deleting from %s where %s is caught at its entry", async (table, where, kind) => {
    const { failure } = await tampered([`DELETE FROM "${table}" WHERE ${where}`]);
    expect(failure).toMatchObject({ cause: "row-deleted", sequence: first(kind), row: { table } });
  });

  test("deleting a row together with its seal is caught", async () => {
    const { failure } = await tampered([
      `DELETE FROM "ToleranceDecision" WHERE "id" = '${s.grant.id}'`,
      `DELETE FROM "SealedRow" WHERE "rowId" = '${s.grant.id}'`,
    ]);
    expect(failure).toEqual({ cause: "seal-changed", sequence: first("tolerance.granted") });
  });

  test.each([
    ["ToleranceDecision", `'{"id": "forged", "questionId": null}'`, `"kind" = 'revoked'`],
    ["GateRecord", `'{"id": "forged", "gate": 18}'`, `"kind" = 'met'`],
    ["Audit", `'{"id": "forged", "number": 2}'`, "true"],
    ["Contract", `'{"id": "forged", "version": 2}'`, `"status" = 'signed'`],
  ])("a row inserted into %s is caught, even with a seal of its own", async (table, changes, where) => {
    const copy = `jsonb_populate_record(r, ${changes}::jsonb || '{"endsId": "none"}')`;
    const { intact, failure } = await tampered([
      `INSERT INTO "${table}" SELECT (${copy}).* FROM "${table}" r WHERE ${where} LIMIT 1`,
      `INSERT INTO "SealedRow" VALUES ('made-up', 1, '${table}', 'forged', 'id', '')`,
    ]);
    expect([intact, failure]).toEqual([false, { cause: "row-inserted", sequence: null, row: { table, id: "forged" } }]);
  });

  test.each([
    ["row-inserted", `INSERT INTO "ScanChange" SELECT "findingId", "scanId", 'finding.reopened', '{}' FROM "Sighting"`],
    ["row-changed", `UPDATE "ScanChange" SET "data" = '{"selfChecked": true}'`],
    ["row-deleted", `DELETE FROM "ScanChange"`],
  ])("what a scan did to a finding is sealed: %s", async (cause, statement) => {
    expect((await tampered([statement])).failure).toMatchObject({ cause, row: { table: "ScanChange" } });
  });

  test("rewording a question that was answered is caught", async () => {
    const { failure } = await tampered([
      `UPDATE "Question" SET "content" = "content" || '{"prompt": "Ship it?"}' WHERE "kind" = 'agent' AND "status" = 'answered'`,
    ]);
    expect(failure).toMatchObject({ cause: "row-changed", row: { table: "Question" } });
  });

  test("a tolerance put back on a finding after its revocation is caught", async () => {
    const { failure } = await tampered([
      `UPDATE "Finding" SET "toleratedUntil" = now() + '1 day' WHERE "id" = '${s.revoked}'`,
    ]);
    expect(failure).toMatchObject({ cause: "tolerance-unbacked", row: { id: s.revoked } });
  });

  test("editing a reason in the ledger is caught, and the earliest of two faults is named", async () => {
    const sequence = first("tolerance.granted");
    const edit = `UPDATE "LedgerEntry" SET "data" = "data" || '{"reason": "Fine."}' WHERE ${entry(sequence)}`;
    expect((await tampered([edit])).failure).toEqual({ cause: "entry-changed", sequence });
    expect((await tampered([edit, `DELETE FROM "Audit"`])).brokenAt).toBe(first("audit.recorded"));
    expect((await tampered([edit, `DELETE FROM "Scan"`])).brokenAt).toBe(sequence);
  });

  test("deleting an entry is caught", async () => {
    const { failure } = await tampered([`DELETE FROM "LedgerEntry" WHERE ${entry(7)}`]);
    expect(failure).toEqual({ cause: "entry-missing", sequence: 7 });
  });

  test("swapping two entries is caught", async () => {
    const move = (from, to) => `UPDATE "LedgerEntry" SET "sequence" = ${to} WHERE ${entry(from)}`;
    const { failure } = await tampered([move(4, 9999), move(5, 4), move(9999, 5)]);
    expect(failure).toEqual({ cause: "entry-changed", sequence: 4 });
  });

  test("a cut tail is caught, and takes a kept head once the stored head is moved too", async () => {
    const [before, last] = entries.slice(-2);
    const cut = `DELETE FROM "LedgerEntry" WHERE ${entry(last.sequence)}`;
    expect((await tampered([cut])).failure).toEqual({ cause: "tail-cut", sequence: last.sequence });
    expect((await tampered([cut, moveHead(before)])).intact).toBe(true);
    expect(await tampered([cut, moveHead(before)], last.hash)).toMatchObject({
      intact: false,
      failure: { cause: "kept-head-missing" },
    });
  });

  test("a chain that was rewritten to fit is caught by a kept head", async () => {
    let hash = entries.at(-4).hash;
    const rewrites = entries.slice(-3).map((old) => {
      const previous = hash;
      hash = hashEntry(previous, { ...old, data: {} });
      return `UPDATE "LedgerEntry" SET "data" = '{}', "previousHash" = '${previous}', "hash" = '${hash}' WHERE ${entry(old.sequence)}`;
    });
    const statements = [...rewrites, moveHead({ sequence: entries.length, hash })];
    expect((await tampered(statements)).intact).toBe(true);
    expect((await tampered(statements, entries.at(-1).hash)).failure.cause).toBe("kept-head-missing");
  });
});

test("a chain and a seal of several pages are checked to their ends", async () => {
  const other = await makeRecordScene();
  await other.scan(Array.from({ length: 1100 }, (_, index) => ({ code: `eval(input${index})` })));
  await other.scan([]);
  const sequence = (await other.entries()).findLast(({ kind }) => kind === "scan.imported").sequence;
  const { projectId, by } = (await other.entries())[0];
  await transact(async ({ append }) => {
    for (let count = 0; count < 2100; count++) append({ projectId, by, kind: "heist.tabled" });
  });
  const whole = await other.verify();
  expect([whole.intact, whole.entries > 2100, whole.rows > 1100]).toEqual([true, true, true]);

  await tamper(`UPDATE "LedgerEntry" SET "kind" = 'x' WHERE "projectId" = '${projectId}' AND "sequence" = 2050`);
  expect((await other.verify()).brokenAt).toBe(2050);
  await tamper(`DELETE FROM "GateRecord" WHERE "id" = (
    SELECT "rowId" FROM "SealedRow" WHERE "table" = 'GateRecord' AND "position" >= 1050 ORDER BY "position" LIMIT 1)`);
  expect((await other.verify()).failure).toMatchObject({ cause: "row-deleted", sequence });
});

test("a head from another project is not in this chain", async () => {
  const { viewer, project } = await makeScene();
  const { failure } = unwrap(await verifyLedger(viewer, { project, head: entries[0].hash }));
  expect(failure.cause).toBe("kept-head-missing");
});
