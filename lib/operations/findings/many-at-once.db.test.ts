import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { addDays, dayIn } from "@/lib/domain/tolerance/expiry";
import { makeBoardScene } from "@/test/board-scene";
import { outcome, tally } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { importScan } from "../scans/import-scan";
import { requestTolerances } from "../tolerance/request-tolerance";
import { takeNextRequest } from "../tolerance/take-next-request";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { assignFinding, assignFindings } from "./assign-finding";
import { listFindings } from "./list-findings";
import { readFinding } from "./read-finding";

const reason = "Only in scripts.";

const subjectsOf = async ({ projectId }, kind) =>
  (await db().ledgerEntry.findMany({ where: { projectId, kind }, orderBy: { sequence: "asc" } })).map(
    ({ subjectId }) => subjectId,
  );

const pendingIn = async ({ projectId }) =>
  (await db().toleranceRequest.findMany({ where: { finding: { projectId }, question: { status: "pending" } } }))
    .map(({ findingId }) => findingId)
    .sort();

test("findings are assigned all or none, and each that changes hands gets one entry", async () => {
  const scene = await makeBoardScene();
  const { project, engineer, auditor, viewer, file } = scene;
  const findingIds = [await file(), await file(), await file({ feature: "photos" })];
  const assign = (assignee, ids = findingIds) => assignFindings(engineer, { project, findingIds: ids, assignee });
  const count = async (assignee) => unwrap(await listFindings(auditor, { project, assignee })).count;
  const foreign = await (await makeBoardScene()).file();

  expect(await outcome(assign(viewer.userId))).toBe("cannot-be-assigned");
  expect(await outcome(assign(auditor.userId, [...findingIds, foreign]))).toBe("not-found");
  expect(await count("none")).toBe(3);

  unwrap(await assignFinding(engineer, { findingId: findingIds[0], assignee: auditor.userId }));
  const reply = unwrap(await assign(auditor.userId, [...findingIds, findingIds[1]]));
  expect(reply).toMatchObject({ findingIds, assignee: { id: auditor.userId } });
  expect(await count("me")).toBe(3);
  expect(await subjectsOf(scene, "finding.assigned")).toEqual(findingIds);

  unwrap(await assign(null));
  expect(await count("none")).toBe(3);
});

test("each finding gets its own request, and each heist asks about its most severe", async () => {
  const scene = await makeBoardScene();
  const { project, engineer, auditor, file, adopt } = scene;
  await adopt("later", "maps");
  const findingIds = [await file({ severity: "low" }), await file(), await file({ feature: "maps" })];
  const send = () => requestTolerances(engineer, { project, findingIds, reason, control: "A VPN." });

  expect(await tally([send(), send()])).toEqual({ ok: 1, "already-requested": 1 });
  expect(await subjectsOf(scene, "tolerance.requested")).toEqual(findingIds);
  expect(await pendingIn(scene)).toEqual(findingIds.slice(1).sort());
  const { request } = unwrap(await readFinding(auditor, { findingId: findingIds[1] }));
  expect(request).toMatchObject({ reason, control: "A VPN.", by: { id: engineer.userId } });
});

test("one finding that cannot be requested is named, and stops them all", async () => {
  const scene = await makeBoardScene();
  const { project, engineer, auditor, file, request } = scene;
  const [free, tolerated, requested] = [await file(), await file(), await file()];
  unwrap(await tolerateFinding(auditor, { findingId: tolerated, reason }));
  await request(requested);
  const tooLate = addDays(dayIn("UTC", new Date()), 400);

  for (const [findingIds, expiresOn, code, finding] of [
    [[free, tolerated], null, "already-tolerated", "F-2"],
    [[free, requested], null, "already-requested", "F-3"],
    [[free], tooLate, "expiry-too-far", "F-1"],
  ]) {
    const { refusal } = await requestTolerances(engineer, { project, findingIds, reason, expiresOn });
    expect(refusal).toMatchObject({ code, values: { finding } });
  }
  expect(await subjectsOf(scene, "tolerance.requested")).toEqual([requested]);
  expect(await db().toleranceRequest.count({ where: { findingId: free } })).toBe(0);
});

test("500 can be requested at once and no more, and another's request is found behind them", async () => {
  const scene = await makeBoardScene();
  const { project, heist, auditor, file, request } = scene;
  const results = Array.from({ length: 500 }, (_, n) => ({ path: `src/${n}.ts` }));
  const report = Buffer.from(JSON.stringify(sarif(results)));
  unwrap(await importScan(auditor, { project, feature: "export", source: "lint", report }));
  const findingIds = unwrap(await listFindings(auditor, { project, limit: 500 })).findings.map(({ id }) => id);
  const last = await file({ severity: "low" });

  const tooMany = { project, findingIds: [...findingIds, last] };
  expect(await outcome(assignFindings(auditor, tooMany))).toBe("too-many");
  expect(await outcome(requestTolerances(auditor, { ...tooMany, reason }))).toBe("too-many");
  expect(unwrap(await requestTolerances(auditor, { project, findingIds, reason })).requests).toHaveLength(500);
  expect(await outcome(tolerateFinding(auditor, { findingId: findingIds[7], reason }))).toBe("own-request");

  await request(last);
  await takeNextRequest(auditor, { project, heist });
  expect(await pendingIn(scene)).toEqual([last]);
});
