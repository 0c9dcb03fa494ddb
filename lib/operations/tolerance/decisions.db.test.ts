import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome, tally } from "@/test/outcome";
import { setClock } from "@/test/set-clock";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { readFinding } from "../findings/read-finding";
import { revokeTolerance } from "./revoke-tolerance";
import { tolerateFinding } from "./tolerate-finding";
import { tolerateFindings } from "./tolerate-findings";

const reason = "Only staff can reach it.";

test("a decision from the board is a question and its answer, and keeps the name and the finding as they were", async () => {
  setClock("2027-01-01T16:00:00Z");
  const { auditor, owner, file, decisions } = await makeBoardScene({ timeZone: "Asia/Tokyo" });
  const findingId = await file();
  const forged = { decidedBy: { name: "Owner" }, decidedByName: "Owner", decidedById: owner.id };
  const reply = unwrap(await tolerateFinding(auditor, { findingId, reason, control: "VPN", ...forged }));
  expect(reply.decidedBy).toEqual({ name: "Auditor", email: auditor.email });

  await db().user.update({ where: { id: auditor.id }, data: { name: "Renamed" } });
  unwrap(await amendFinding(owner, { findingId, severity: "low", reason: "Narrower." }));
  const [row] = await decisions();
  expect(row).toMatchObject({
    ...{ kind: "granted", decidedById: auditor.id, reason, control: "VPN", selfChecked: false },
    ...{ expiresOn: "2027-04-02", expiresAt: new Date("2027-04-02T15:00:00Z") },
    findingThen: { title: "It leaks", severity: "high", returnTo: { feature: "export", gate: 8 } },
  });
  expect(
    await db().question.findUnique({ where: { id: row.questionId }, include: { answers: true, request: true } }),
  ).toMatchObject({ status: "answered", request: null, answers: [{ optionId: "tolerate", text: reason }] });
  expect(unwrap(await readFinding(owner, { findingId }))).toMatchObject({
    status: "open",
    tolerance: { decidedBy: { name: "Auditor" } },
  });
});

test("it blocks again when its last day ends in the project's zone, with no job to run", async () => {
  setClock("2027-01-01T00:00:00Z");
  const { auditor, heist, file, counts } = await makeBoardScene({ timeZone: "Asia/Tokyo" });
  const findingId = await file();
  const tolerate = (expiresOn) => tolerateFinding(auditor, { findingId, reason, expiresOn });
  expect(await outcome(tolerate("2026-12-31"))).toBe("expiry-past");
  expect(await outcome(tolerate("2028-01-03"))).toBe("expiry-too-far");
  expect(await outcome(tolerate("2027-02-30"))).toBe("not-a-date");
  unwrap(await tolerate("2028-01-02"));

  setClock("2028-01-02T14:59:59.999Z");
  for (const filter of [{}, { heist }]) expect(await counts(filter)).toEqual([[8, 0, 1]]);
  expect(await outcome(tolerateFinding(auditor, { findingId, reason, renew: false }))).toBe("already-tolerated");
  setClock("2028-01-02T15:00:00Z");
  for (const filter of [{}, { heist }]) expect(await counts(filter)).toEqual([[8, 1, 0]]);
  expect(unwrap(await readFinding(auditor, { findingId })).tolerance).toBeNull();
  expect(await outcome(tolerate())).toBe("ok");
});

test("a refusal, a revocation and a lapse are each a new row, and each leaves it blocking", async () => {
  const { auditor, owner, file, counts, decisions } = await makeBoardScene();
  const findingId = await file({ severity: "low" });
  const blocking = [[8, 1, 0]];
  unwrap(await tolerateFinding(auditor, { findingId, reason, decision: "refuse" }));
  expect(await counts()).toEqual(blocking);
  expect(await outcome(revokeTolerance(auditor, { findingId, reason }))).toBe("not-tolerated");

  const first = unwrap(await tolerateFinding(auditor, { findingId, reason }));
  unwrap(await revokeTolerance(auditor, { findingId, reason: "The VPN is gone." }));
  expect(await counts()).toEqual(blocking);
  const second = unwrap(await tolerateFinding(auditor, { findingId, reason }));
  expect(unwrap(await amendFinding(owner, { findingId, severity: "high", reason: "Wider." })).lapsed).toBe(true);
  expect(await counts()).toEqual(blocking);

  expect((await decisions()).map(({ kind, endsId }) => [kind, endsId])).toEqual([
    ["refused", null],
    ["granted", null],
    ["revoked", first.id],
    ["granted", null],
    ["lapsed", second.id],
  ]);
});

test("whoever claimed a fix does not tolerate that finding", async () => {
  const { admin, file } = await makeBoardScene();
  const findingId = await file();
  unwrap(await claimFix(admin, { findingId }));
  expect(await outcome(tolerateFinding(admin, { findingId, reason }))).toBe("own-fix");
});

test("several findings are decided together, each in its own row, or none is", async () => {
  const { project, auditor, file, request, counts, decisions } = await makeBoardScene();
  const [one, two, own] = [await file(), await file({ gate: 3 }), await file()];
  await request(own, "Mine.", auditor);
  const foreign = await (await makeBoardScene()).file();
  const decide = (...findingIds) => tolerateFindings(auditor, { project, findingIds, reason });

  expect((await decide(one, two, own)).refusal).toMatchObject({ code: "own-request", values: { finding: "F-3" } });
  expect(await outcome(decide(one, foreign))).toBe("not-found");
  expect(await decisions()).toEqual([]);
  unwrap(await decide(two, one, two));
  expect((await decisions()).map(({ findingId }) => findingId)).toEqual([one, two]);
  expect(await counts()).toEqual([
    [3, 0, 1],
    [8, 1, 1],
  ]);
});

test("overlapping decisions across heists neither deadlock nor tolerate anything twice", async () => {
  const { project, auditor, admin, adopt, file, decisions } = await makeBoardScene();
  await adopt("later", "reports");
  const ids = [];
  for (const feature of ["export", "reports", "photos", "reports"])
    ids.push(await file({ feature, gate: ids.length + 1 }));
  const results = await tally(
    Array.from({ length: 12 }, (_, index) =>
      tolerateFindings(index % 2 ? auditor : admin, {
        project,
        reason,
        findingIds: index % 3 ? ids : ids.toReversed(),
      }),
    ),
  );
  expect(results).toEqual({ ok: 1, "already-tolerated": 11 });
  expect(await decisions()).toHaveLength(4);
});

test("the database itself refuses to edit or delete a tolerance, or to store one with no name", async () => {
  const { auditor, file, request, decisions } = await makeBoardScene();
  const { id } = unwrap(await tolerateFinding(auditor, { findingId: await file(), reason }));
  const [before] = await decisions();
  const never = /never edited or deleted/;
  await expect(db().$executeRaw`UPDATE "ToleranceDecision" SET "reason" = 'x' WHERE "id" = ${id}`).rejects.toThrow(
    never,
  );
  await expect(db().$executeRaw`DELETE FROM "ToleranceDecision" WHERE "id" = ${id}`).rejects.toThrow(never);
  await expect(db().$executeRaw`TRUNCATE "ToleranceDecision"`).rejects.toThrow(never);
  const data = { ...before, id: "nameless", questionId: await request(await file()), decidedByName: null };
  await expect(db().toleranceDecision.create({ data })).rejects.toThrow(/ToleranceDecision_named/);
  expect(await decisions()).toEqual([before]);
});

test("a renewal is a new row that ends the grant before it, and the same grant sent twice counts once", async () => {
  setClock("2027-01-01T00:00:00Z");
  const { auditor, admin, file, counts, decisions } = await makeBoardScene();
  const findingId = await file();
  const grant = (expiresOn, by = auditor) => tolerateFinding(by, { findingId, reason, expiresOn });
  const first = unwrap(await grant("2027-01-10"));
  expect(unwrap(await grant("2027-01-10"))).toEqual(first);
  expect(await outcome(grant("2027-01-10", admin))).toBe("renewal-not-later");
  expect(await outcome(tolerateFinding(admin, { findingId, reason, decision: "refuse" }))).toBe("already-tolerated");
  const [second, repeat] = (await Promise.all([grant("2027-02-01", admin), grant("2027-02-01", admin)])).map(unwrap);
  expect(repeat).toEqual(second);

  setClock("2027-01-20T00:00:00Z");
  expect(await counts()).toEqual([[8, 0, 1]]);
  unwrap(await revokeTolerance(auditor, { findingId, reason }));
  expect((await decisions()).map(({ kind, endsId }) => [kind, endsId])).toEqual([
    ["granted", null],
    ["granted", first.id],
    ["revoked", second.id],
  ]);
});

test("a decision about another severity than the one shown is refused, alone or among several", async () => {
  const { project, auditor, owner, file, decisions } = await makeBoardScene();
  const [other, findingId] = [await file(), await file({ severity: "low" })];
  unwrap(await amendFinding(owner, { findingId, severity: "critical", returnTo: null, reason: "Wider." }));
  const together = (severity) =>
    tolerateFindings(auditor, {
      project,
      reason,
      findingIds: [other, findingId],
      severities: { [other]: "high", [findingId]: severity },
    });
  expect(await outcome(tolerateFinding(auditor, { findingId, reason, severity: "low" }))).toBe("severity-changed");
  expect((await together("low")).refusal).toEqual({
    code: "severity-changed",
    values: { finding: "F-2", severity: "critical" },
  });
  expect(await decisions()).toEqual([]);
  expect(await outcome(together("critical"))).toBe("ok");
});

test("a selection does not answer a request that came after it was made", async () => {
  const { project, auditor, file, request, decisions } = await makeBoardScene();
  const findingIds = [await file(), await file()];
  const severities = Object.fromEntries(findingIds.map((id) => [id, "high"]));
  await request(findingIds[1]);
  expect((await tolerateFindings(auditor, { project, reason, findingIds, severities })).refusal).toEqual({
    code: "request-unseen",
    values: { finding: "F-2" },
  });
  expect(await decisions()).toEqual([]);
});

test("a selection seconds only the proposals that it showed", async () => {
  const { project, auditor, addPerson, file } = await makeBoardScene();
  const findingId = await file({ severity: "critical" });
  unwrap(await tolerateFinding(await addPerson(["auditor"], "Other"), { findingId, reason }));
  const selection = { project, reason, findingIds: [findingId], severities: { [findingId]: "critical" } };
  expect(await outcome(tolerateFindings(auditor, selection))).toBe("request-unseen");
  expect(await outcome(tolerateFindings(auditor, { ...selection, proposed: [findingId] }))).toBe("ok");
});
