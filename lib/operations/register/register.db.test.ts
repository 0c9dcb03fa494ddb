import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { handleRequest } from "@/lib/api/handle-request";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { sarifFaults } from "@/test/sarif-schema";
import { setClock } from "@/test/set-clock";
import { changeAccount } from "../admin/change-account";
import { resetPassword } from "../admin/reset-password";
import { amendFinding } from "../findings/amend-finding";
import { judgeFinding } from "../findings/judge-finding";
import { updateAccount } from "../people/update-account";
import { removeMember } from "../projects/remove-member";
import { importScan } from "../scans/import-scan";
import { revokeTolerance } from "../tolerance/revoke-tolerance";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { exportRegister } from "./export-register";
import { listExpiring } from "./list-expiring";
import { readRegister } from "./read-register";
import { viewRegister } from "./view-register";

const reason = "Only staff can reach it.";

async function start(options = {}) {
  const scene = await makeBoardScene(options);
  const { project, auditor, viewer, tokens } = scene;
  const read = async (filter = {}, by = viewer) => unwrap(await readRegister(by, { project, ...filter }));
  return {
    ...scene,
    read,
    statuses: async (filter?, by?) =>
      (await read(filter, by)).tolerances.map(({ finding, status }) => `${finding.key} ${status}`).reverse(),
    async tolerate(findingId, terms = {}, by = auditor) {
      unwrap(await tolerateFinding(by, { findingId, reason, ...terms }));
      return findingId;
    },
    async scan(shown) {
      const report = Buffer.from(JSON.stringify(sarif(shown)));
      unwrap(await importScan(tokens.ci, { project, feature: "export", source: "lint", report }));
    },
    download(format, query = "") {
      const request = new Request(`http://localhost/register${query}`, {
        headers: { authorization: `Bearer ${tokens.read.token}` },
      });
      return handleRequest(request, ["projects", project, `register.${format}`]);
    },
  };
}

test("a past day reads the same after a revocation, a renewal, a lapse, a resolution and a change of severity", async () => {
  setClock("2027-01-10T03:00:00Z");
  const { projectId, auditor, owner, file, tolerate, scan, read, statuses, counts } = await start({
    timeZone: "Asia/Tokyo",
  });
  const ids = [];
  for (const expiresOn of [null, null, null, null, null, "2027-01-20"])
    ids.push(await tolerate(await file(), { expiresOn }));
  const [revoked, renewed, raised, lowered, refuted] = ids;
  await scan([{ level: "note" }]);
  await tolerate((await db().finding.findFirst({ where: { projectId, number: 7 } })).id);
  const then = await read();

  // The first moment of the 11th in Tokyo.
  setClock("2027-01-10T15:00:00Z");
  unwrap(await revokeTolerance(auditor, { findingId: revoked, reason: "The VPN is gone." }));
  await tolerate(renewed, { expiresOn: "2027-12-31" });
  unwrap(await amendFinding(owner, { findingId: raised, severity: "critical", reason }));
  unwrap(await amendFinding(owner, { findingId: lowered, severity: "low", reason }));
  unwrap(await judgeFinding(owner, { findingId: refuted, status: "refuted", reason }));
  await scan([]);
  setClock("2027-02-01T00:00:00Z");
  unwrap(await judgeFinding(owner, { findingId: refuted, status: "open", reason }));
  await scan([{ level: "error" }]);

  expect(await statuses({ asOf: "2027-01-09" })).toEqual([]);
  expect(await read({ asOf: "2027-01-10" })).toEqual(then);
  expect(then.counts).toMatchObject({ active: 6, expiring: 1, "in-force": 7, all: 7 });
  const fates = (five, six, seven) => [
    "F-1 revoked",
    "F-2 renewed",
    "F-3 lapsed",
    "F-4 active",
    `F-5 ${five}`,
    `F-6 ${six}`,
    `F-7 ${seven}`,
    "F-2 active",
  ];
  expect(await statuses({ asOf: "2027-01-11" })).toEqual(fates("closed", "expiring", "closed"));
  expect(await statuses({ asOf: "2027-01-20" })).toEqual(fates("closed", "expiring", "closed"));
  expect(await statuses({ asOf: "2027-01-21" })).toEqual(fates("closed", "expired", "closed"));
  expect(await statuses()).toEqual(fates("active", "expired", "lapsed"));
  expect(await statuses({ asOf: "2027-06-01", status: "in-force" })).toEqual(["F-2 active"]);
  expect((await read()).counts["in-force"]).toBe((await counts())[0][2]);
  expect((await read({ q: "F-4" })).tolerances).toMatchObject([
    { finding: { severity: "high" }, findingAsOf: { severity: "low" } },
  ]);
  expect((await read({ status: "revoked" })).tolerances[0].ended).toMatchObject({
    by: "Auditor",
    reason: "The VPN is gone.",
  });
});

test("on the day that the clocks change, it is in force until local midnight", async () => {
  setClock("2027-03-01T12:00:00Z");
  const { file, tolerate, statuses, counts } = await start({ timeZone: "America/New_York" });
  await tolerate(await file(), { expiresOn: "2027-03-14" });
  setClock("2027-03-15T03:59:59.999Z");
  expect([await statuses(), await counts()]).toEqual([["F-1 expiring"], [[8, 0, 1]]]);
  setClock("2027-03-15T04:00:00Z");
  expect([await statuses(), await counts()]).toEqual([["F-1 expired"], [[8, 1, 0]]]);
  expect(await statuses({ asOf: "2027-03-14" })).toEqual(["F-1 expiring"]);
});

test("it filters, and offers each reader only their moves", async () => {
  const { project, admin, auditor, viewer, adopt, file, request, tolerate, read, statuses } = await start();
  await adopt("later", "billing");
  const first = await file({ title: "100% of rows leak", feature: "billing", severity: "low" });
  await request(first);
  await tolerate(first);
  await tolerate(await tolerate(await file({ severity: "critical" })), {}, admin);
  for (const filter of [{ q: "100% ROWS" }, { severity: "low" }, { feature: "#billing" }, { heist: "later" }]) {
    expect(await statuses(filter)).toEqual(["F-1 active"]);
  }
  expect(await statuses({ by: admin.id })).toEqual(["F-2 active"]);
  expect(await statuses({ by: "me" }, auditor)).toHaveLength(2);
  expect((await read()).tolerances).toMatchObject([
    { first: { decidedBy: { name: "Auditor" } }, requestedBy: null },
    { first: null, requestedBy: "Engineer" },
  ]);
  expect(await outcome(readRegister(viewer, { project, asOf: "2027-02-30" }))).toBe("not-a-date");

  const row = async (by, more = {}) => unwrap(await viewRegister(by, { project, ...more })).rows[0];
  expect(await row(auditor)).toMatchObject({ renew: { needsSecond: true }, revoke: true });
  expect(await row(viewer)).toMatchObject({ renew: null, revoke: false });
  expect(await row(auditor, { asOf: "2999-01-01" })).toMatchObject({ renew: null, revoke: false });
});

test("a period holds what was in force at any time in it, and an id holds one tolerance", async () => {
  setClock("2027-01-05T03:00:00Z");
  const { project, auditor, owner, file, tolerate, read, statuses } = await start({ timeZone: "Asia/Tokyo" });
  const ids = [];
  for (const expiresOn of ["2027-01-10", "2027-01-11", null, null, null, null, null])
    ids.push(await tolerate(await file(), { expiresOn }));
  // The last moment before Monday in Tokyo, and the first of it.
  for (const [moment, revoked, refuted] of [
    ["2027-01-10T14:59:59Z", ids[2], ids[3]],
    ["2027-01-10T15:00:00Z", ids[4], ids[5]],
  ]) {
    setClock(moment);
    unwrap(await revokeTolerance(auditor, { findingId: revoked, reason }));
    unwrap(await judgeFinding(owner, { findingId: refuted, status: "refuted", reason }));
  }
  setClock("2027-01-17T15:00:00Z");
  await tolerate(await file());

  const week = { from: "2027-01-11", asOf: "2027-01-17" };
  expect(await statuses(week)).toEqual(["F-2 expired", "F-5 revoked", "F-6 closed", "F-7 active"]);
  const { counts, tolerances } = await read(week);
  expect(counts.all).toBe(4);
  expect(unwrap(await exportRegister(auditor, { project, ...week })).tolerances).toEqual(tolerances);
  expect(await statuses({ id: tolerances[0].id })).toEqual(["F-7 active"]);

  const reversed = { project, from: "2027-01-19" };
  expect(await outcome(readRegister(auditor, reversed))).toBe("dates-reversed");
  expect(unwrap(await viewRegister(auditor, reversed))).toMatchObject({ reversed: true, count: 8 });
});

test("renaming, disabling and removing a person change no record, and a reset shows beside what follows it", async () => {
  const { project, admin, auditor, file, tolerate, read, counts } = await start();
  await tolerate(await file());
  unwrap(await resetPassword(admin, { userId: auditor.id, password: "a long new passphrase" }));
  await tolerate(await tolerate(await file({ severity: "critical" })), {}, admin);
  const before = await read();
  expect(before.tolerances).toMatchObject([{ reset: null, first: { reset: { by: "Admin" } } }, { reset: null }]);

  unwrap(await updateAccount(auditor, { name: "Renamed" }));
  unwrap(await changeAccount(admin, { userId: auditor.id, admin: false, disabled: true }));
  unwrap(await removeMember(admin, { project, userId: auditor.id }));
  expect([(await read()).tolerances, await counts()]).toEqual([before.tolerances, [[8, 0, 2]]]);
});

test("Home warns both deciders in the last 14 days, until it is renewed, closed or over", async () => {
  setClock("2027-01-01T00:00:00Z");
  const { admin, auditor, owner, file, tolerate } = await start();
  const terms = { expiresOn: "2027-01-31" };
  const [renewed, refuted] = [await tolerate(await file(), terms), await tolerate(await file(), terms)];
  await tolerate(await tolerate(await file({ severity: "critical" }), terms), terms, admin);
  const warned = () =>
    Promise.all([auditor, admin, owner].map(async (by) => unwrap(await listExpiring(by, {})).expiring[0]?.count ?? 0));
  setClock("2027-01-17T23:59:59Z");
  expect(await warned()).toEqual([0, 0, 0]);
  setClock("2027-01-18T00:00:00Z");
  expect(await warned()).toEqual([3, 1, 0]);
  await tolerate(renewed);
  unwrap(await judgeFinding(owner, { findingId: refuted, status: "refuted", reason }));
  expect(await warned()).toEqual([1, 1, 0]);
  setClock("2027-02-01T00:00:00Z");
  expect(await warned()).toEqual([0, 0, 0]);
});

test("in the CSV, formulas stay text, numbers stay numbers and secrets are masked", async () => {
  const { file, tolerate, download } = await start();
  const titles = ["=1+1", "＝SUM(A1)", "+1", "-1", "@A1", '<script>"a",b;=2</script>'];
  const secret = `ghp_${"a1".repeat(18)}`;
  for (const title of titles) await tolerate(await file({ title }), { reason: `=2\nIt is ${secret}`, control: "\t=3" });
  const bytes = Buffer.from(await (await download("csv")).arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = parse(bytes, { bom: true, columns: true }).reverse();
  expect(rows.map(({ title }) => title)).toEqual(titles.map((title) => (title.startsWith("<") ? title : `'${title}`)));
  expect(rows[0]).toMatchObject({
    reason: expect.stringMatching(/^'=2\nIt is /),
    control: "'=3",
    decided_by: "Auditor",
  });
  expect(bytes.toString()).toContain('"export",8,');
  for (const format of ["csv", "json", "sarif"]) expect(await (await download(format)).text()).not.toContain(secret);
  expect((await (await download("json", "?q=F-2")).json()).tolerances).toMatchObject([
    { finding: { title: "＝SUM(A1)" } },
  ]);
  expect(parse(await (await download("csv", "?status=revoked")).text())).toHaveLength(1);
  expect((await download("csv", "?status=gone")).status).toBe(422);
});

test("the SARIF is valid, suppresses only what is in force, and imports as a request", async () => {
  setClock("2027-01-01T00:00:00Z");
  const { admin, auditor, file, tolerate, download } = await start();
  expect(sarifFaults(await (await download("sarif")).json())).toEqual([]);
  await tolerate(await tolerate(await file({ path: "src/注文 100%/a#b.ts", title: "<script>" })), {
    expiresOn: "2027-06-01",
  });
  await tolerate(await tolerate(await file({ severity: "critical", path: "C:\\src\\a.ts" })), {}, admin);
  unwrap(await revokeTolerance(auditor, { findingId: await tolerate(await file()), reason }));
  const log = await (await download("sarif")).json();
  expect(sarifFaults(log)).toEqual([]);
  expect(sarifFaults({ ...log, runs: [{ results: [] }] })).not.toEqual([]);
  const justification = `Tolerated by Auditor <${auditor.email}> until 2027-06-01: ${reason}`;
  const properties = { decidedBy: { name: "Auditor" }, reason, expiresOn: "2027-06-01" };
  expect(log.runs[0].results).toMatchObject([
    { ruleId: "F-3", suppressions: [{ status: "rejected" }] },
    {
      ruleId: "F-2",
      suppressions: [{ status: "accepted", justification: expect.stringMatching(/Auditor .* and Admin /) }],
    },
    { ruleId: "F-1", suppressions: [{ status: "accepted", justification, properties }] },
  ]);

  const other = await makeBoardScene();
  const upload = {
    project: other.project,
    feature: "export",
    source: "register",
    report: Buffer.from(JSON.stringify(log)),
  };
  expect(unwrap(await importScan(other.auditor, upload))).toMatchObject({ created: 3, requested: 2 });
  expect(await other.decisions()).toEqual([]);
});

test("10,000 tolerances are counted exactly, paged and exported whole", async () => {
  const { project, projectId, viewer, file, tolerate, read, decisions } = await start();
  await tolerate(await file());
  const [{ id, questionId, findingId }] = await decisions();
  const copies = (table, where, changes) =>
    db().$executeRawUnsafe(`
      INSERT INTO "${table}" SELECT copy.* FROM "${table}" t, generate_series(2, 10000) n,
        jsonb_populate_record(t, jsonb_build_object(${changes})) copy WHERE ${where}`);
  await copies("Finding", `t."id" = '${findingId}'`, `'id', 'f' || n, 'number', n, 'toleratedUntil', null`);
  await copies("Question", `t."id" = '${questionId}'`, `'id', 'q' || n`);
  await copies("Answer", `t."questionId" = '${questionId}'`, `'questionId', 'q' || n`);
  await copies(
    "ToleranceDecision",
    `t."id" = '${id}'`,
    `'id', 'd' || n, 'position', t."position" + n, 'findingId', 'f' || n, 'questionId', 'q' || n`,
  );
  expect(await db().toleranceDecision.count({ where: { projectId } })).toBe(10_000);

  expect((await read()).counts).toMatchObject({ all: 10_000, active: 10_000 });
  const last = await read({ page: 999 });
  expect([last.page, last.tolerances.length, last.tolerances.at(-1).id]).toEqual([200, 50, id]);
  const { tolerances } = unwrap(await exportRegister(viewer, { project }));
  expect(new Set(tolerances.map((entry) => entry.id)).size).toBe(10_000);
});
