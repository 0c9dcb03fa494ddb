import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { startCommand } from "@/e2e/support/command";
import { closeDb } from "@/lib/db/client";
import { hashEntry } from "@/lib/db/ledger";
import { maskCode } from "@/lib/domain/audit/mask";
import { unwrap } from "@/lib/domain/refusal";
import { openPack } from "@/lib/formats/pack/signed-file";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { makeRecordScene } from "@/test/record-scene";
import { sarif } from "@/test/sarif";
import { scratch } from "@/test/scratch";
import { setClock } from "@/test/set-clock";
import { tamper } from "@/test/tamper";
import { resetPassword } from "../admin/reset-password";
import { amendFinding } from "../findings/amend-finding";
import { judgeFinding } from "../findings/judge-finding";
import { readFinding } from "../findings/read-finding";
import { exportRegister } from "../register/export-register";
import { importScan } from "../scans/import-scan";
import { revokeTolerance } from "../tolerance/revoke-tolerance";
import { secondDecision } from "../tolerance/second-decision";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { exportPack } from "./export-pack";
import { readHistory } from "./read-history";
import { readSigningKey } from "./read-signing-key";
import { verifyLedger } from "./verify-ledger";

let s: Awaited<ReturnType<typeof makeRecordScene>>;
let pack: Awaited<ReturnType<typeof packOf>>;
beforeAll(async () => {
  s = await makeRecordScene();
  pack = await packOf(s, s.address);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

async function packOf({ viewer, project }, terms = {}) {
  const { html, fileName } = unwrap(await exportPack(viewer, { project, ...terms }));
  /** A section's text, as a browser shows it. */
  const section = (id: string) =>
    html
      .match(new RegExp(`<section id="${id}">(.*?)</section>`, "s"))[1]
      .replace(/<[^>]+>/g, " ")
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
      .replace(/\s+/g, " ");
  return { html, fileName, section, data: JSON.parse(openPack(Buffer.from(html)).json) };
}

test("the report has everything that an auditor asks for", async () => {
  const { section, data } = pack;
  expect(section("contracts")).toMatch(/Signed by Owner.*FR-001.*SHA-256 [0-9a-f]{64}/);
  expect(data.answers.length).toBeGreaterThan(3);
  for (const { prompt, option } of data.answers) expect(section("answers")).toContain(`${prompt} ${option}`);
  expect(section("gates")).toMatch(/Gate 1 of .*Owner signed the contract.*Auditor: met Read the migration/);
  expect(section("audits")).toMatch(/Audit 1 of \S+ · Passed.*Traced every route/);
  expect(section("scans")).toMatch(/by lint .* 1 new, 0 resolved.* 0 new, 1 resolved/);
  expect(section("findings")).toMatch(/F-3 .* Resolved Auditor · .* Tried it again\. F-4 .* Resolved CI \(token\)/);
  expect(section("roles")).toContain("Owner changed the roles of Viewer from Viewer to Engineer and Viewer.");
  expect(section("tolerances")).toMatch(
    /F-1 .*Only staff can reach it\. In force.*F-2 .*Revoked Auditor .*The firewall is gone/,
  );
  expect(section("tolerances")).toContain(s.auditor.email);
  expect(section("unproven")).toMatch(/Audit 1 of \S+ Auditor Attested/);
  expect(data.verification).toEqual(await s.verify());
});

test("its entries can be hashed again from the pack alone", () => {
  const shown = pack.data.ledger.filter(({ data }) => data !== null);
  expect(shown.length).toBeGreaterThan(50);
  for (const entry of shown)
    expect(hashEntry(entry.previousHash, { ...entry, at: new Date(entry.at) })).toBe(entry.hash);
});

test("titles stay text, and the file fetches and runs nothing", () => {
  expect(pack.section("findings")).toMatch(/F-1 <script>alert\(1\)<\/script> .* F-2 =1\+1 .* F-3 ＝SUM\(A1\) /);
  expect(pack.data.findings[0].title).toBe("<script>alert(1)</script>");
  expect(pack.html.match(/<script[^>]*>/g)).toEqual(['<script type="application/json" id="data">']);
  expect(pack.html).not.toMatch(/<(img|link|iframe)|@import|url\(/);
});

test("any one changed, added or removed byte is caught", async () => {
  const file = Buffer.from((await packOf(await makeBoardScene())).html);
  // Every byte of the last line, which the signature does not cover, and a spread of those before it.
  const places = [...file.keys()].filter((place) => place % 41 === 0 || place > file.length - 300);
  const accepted = places.filter((place) => {
    const [before, byte, after] = [file.subarray(0, place), file[place], file.subarray(place + 1)];
    const changes = [[byte ^ 1], [byte ^ 0x20], [byte ^ 0x80], [], [byte, 0x0a]];
    return changes.some((bytes) => !("fault" in openPack(Buffer.concat([before, Buffer.from(bytes), after]))));
  });
  expect(accepted).toEqual([]);
});

test("a period is whole days in the project's time zone, and shows things as they stood at its end", async () => {
  const at = (time: string) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${time}+09:00`) });
  // The job queue keeps time by this clock too.
  await closeDb();
  at("2025-03-01T10:00");
  const b = await makeBoardScene({ timeZone: "Asia/Tokyo" });
  const [early, long] = [await b.file({ title: "Early" }), await b.file({ title: "Long" })];
  const resolve = async (findingId) =>
    unwrap(await judgeFinding(b.auditor, { findingId, status: "refuted", reason: "No." }));
  unwrap(await tolerateFinding(b.auditor, { findingId: long, reason: "For now.", expiresOn: "2025-04-10" }));
  at("2025-03-31T23:59:59.999");
  await resolve(early);
  at("2025-04-30T23:59:59.999");
  const last = await b.file({ title: "Last" });
  unwrap(await tolerateFinding(b.auditor, { findingId: last, decision: "refuse", reason: "Mend it." }));
  at("2025-05-01T00:00");
  await b.file({ title: "Late" });
  await resolve(long);

  const april = await packOf(b, { from: "2025-04-01", to: "2025-04-30" });
  expect(april.data.findings.map(({ title, closed }) => [title, closed])).toEqual([
    ["Long", null],
    ["Last", null],
  ]);
  expect(april.section("tolerances")).toMatch(/Long .* For now\. Expired/);
  expect(april.section("refusals")).toMatch(/Last .* Mend it\./);
  expect([april.data.roles, april.fileName]).toEqual([[], `${b.project}-evidence-2025-04-01-2025-04-30.html`]);
  expect((await packOf(b, { to: "2025-03-31" })).data.tolerances).toMatchObject([{ status: "expiring" }]);
  expect((await packOf(b, { from: "2025-04-11" })).data.tolerances).toEqual([]);
  expect(await outcome(exportPack(b.viewer, { project: b.project, from: "2025-04-02", to: "2025-04-01" }))).toBe(
    "dates-reversed",
  );
  expect(await outcome(exportPack(b.viewer, { project: b.project, from: "0000-01-01" }))).toBe("not-a-date");
});

test("a heist's pack leaves out other heists, marks resets and self-checks, and masks secrets", async () => {
  const b = await makeBoardScene({ workingAlone: true });
  await b.adopt("other", "billing");
  await b.file({ title: "Elsewhere", feature: "billing" });
  const findingId = await b.file();
  await b.request(findingId, "Mine.", b.auditor);
  unwrap(await resetPassword(b.admin, { userId: b.auditor.id, password: "a new long password" }));
  unwrap(await tolerateFinding(b.auditor, { findingId, reason: "It needs password=hunter2hunter2 to reach." }));

  const { html, section } = await packOf(b, { heist: b.heist });
  expect(html).not.toMatch(/Elsewhere|hunter2/);
  expect(section("tolerances")).toMatch(/Decided after Admin, an admin, reset this account .* password=\[masked\]/);
  expect(section("unproven")).toMatch(/F-2 It leaks Tolerated Auditor Self-checked/);
  expect((await packOf(b, { language: "ja" })).section("findings")).toMatch(/Elsewhere .* 未対応/);
});

test("acceptance runs are reported with their attested steps, are in the history, and are sealed", async () => {
  const a = await makeAcceptanceScene();
  await a.build("orders");
  await a.accept("orders");
  const { section, data } = await packOf(a, a.address);
  expect(section("acceptance")).toMatch(/Acceptance run 1 of #orders · Passed .* Unit suites Passed Attested Auditor/);
  expect(section("unproven")).toMatch(/Acceptance run 1 of #orders Unit suites Auditor Attested/);
  expect(data.verification.intact).toBe(true);
  const { entries } = unwrap(await readHistory(a.viewer, { ...a.address, kind: "verdicts" }));
  const told = entries.filter(({ kind }) => kind.startsWith("acceptance.")).map(({ sentence }) => sentence);
  expect(told.join(" ")).toMatch(/#orders.*Unit suites/);
  expect(told.join(" ")).not.toMatch(/none|acceptance\.\w/);

  const failure = async () => unwrap(await verifyLedger(a.viewer, a.address)).failure;
  const [{ id }] = data.acceptance;
  await tamper(`UPDATE "AcceptanceRun" SET "verdict" = 'failed' WHERE "id" = '${id}'`);
  expect(await failure()).toMatchObject({ cause: "row-changed", row: { table: "AcceptanceRun", id } });
  await tamper(`DELETE FROM "AcceptanceStep" WHERE "runId" = '${id}'`);
  expect(await failure()).toMatchObject({ cause: "row-deleted", row: { table: "AcceptanceStep" } });
});

describe("sekisho verify, with no server or database", () => {
  async function verify(html: string, ...options: string[]) {
    const cwd = scratch({ "pack.html": html });
    const data = join(cwd, "data");
    const ended = await startCommand(["verify", "pack.html", ...options], { SEKISHO_DATA_DIR: data }, { cwd }).ended;
    expect(existsSync(data)).toBe(false);
    return { code: ended.code, printed: ended.stdout + ended.stderr, cwd };
  }
  const kept = async () => ["--fingerprint", unwrap(await readSigningKey(s.viewer, s.address)).fingerprint];

  test("accepts a pack against the kept fingerprint, and gives its data", async () => {
    const { code, printed, cwd } = await verify(pack.html, ...(await kept()), "--extract", "data.json");
    expect([code, printed]).toEqual([0, expect.stringContaining(pack.data.verification.head)]);
    expect(JSON.parse(readFileSync(join(cwd, "data.json"), "utf8"))).toEqual(pack.data);
  });

  test("refuses one changed byte, another key's pack, and to judge with no fingerprint", async () => {
    const options = await kept();
    const changed = pack.html.replace("Only staff", "Only stuff");
    expect(await verify(changed, ...options)).toMatchObject({
      code: 1,
      printed: expect.stringContaining("changed after"),
    });
    expect((await verify(pack.html)).code).toBe(2);
    vi.stubEnv("SEKISHO_SECRET", "another installation's secret");
    const { html } = await packOf(s);
    expect(await verify(html, ...options)).toMatchObject({ code: 1, printed: expect.stringContaining("another key") });
  });

  test("says when the ledger was broken, as the report does", async () => {
    await tamper(`UPDATE "ToleranceDecision" SET "reason" = 'Agreed.' WHERE "id" = '${s.grant.id}'`);
    const { html } = await packOf(s);
    expect(html).toMatch(/class="broken">NOT INTACT.*tolerance decision of entry \d+ was edited/);
    expect(await verify(html, ...(await kept()))).toMatchObject({
      code: 3,
      printed: expect.stringContaining("NOT INTACT"),
    });
  });
});

test("a finding is reported as it stood, with who lowered it and whether they were alone", async () => {
  setClock("2027-01-10T00:00:00Z");
  const b = await makeBoardScene({ workingAlone: true });
  const findingId = await b.file({ severity: "critical" });
  const scan = async (level) => {
    const report = Buffer.from(JSON.stringify(sarif([{ level }])));
    unwrap(await importScan(b.tokens.ci, { project: b.project, feature: "export", source: "lint", report }));
  };
  await scan("note");
  setClock("2027-03-10T00:00:00Z");
  await scan("error");
  const returnTo = { feature: "export", gate: 5 };
  unwrap(await amendFinding(b.auditor, { findingId, severity: "low", returnTo, reason: "It needs a login." }));

  const january = await packOf(b, { to: "2027-01-31" });
  expect(january.data.findings).toMatchObject([
    { severity: "critical", gate: 8, amendments: [] },
    { severity: "low", amendments: [] },
  ]);
  const { section } = await packOf(b);
  const lowered = "Critical · Gate 8 of #export → Low · Gate 5 of #export";
  expect(section("findings")).toMatch(new RegExp(`${lowered} Auditor · .* It needs a login\\. Self-checked Low`));
  expect(section("findings")).toContain("Low → High CI (token)");
  expect(section("unproven")).toContain(`${lowered} Auditor Self-checked`);
});

test.each(["refute", "lower"])("to %s after a reset shows both people and the reset, for 30 days", async (move) => {
  setClock("2027-01-10T00:00:00Z");
  const b = await makeBoardScene();
  const other = await b.addPerson(["auditor"], "Second");
  async function passMotion() {
    const findingId = await b.file({ severity: "critical" });
    const first = { findingId, reason: "Unreachable." };
    if (move === "refute") unwrap(await judgeFinding(b.auditor, { ...first, status: "refuted" }));
    else unwrap(await amendFinding(b.auditor, { ...first, severity: "low" }));
    unwrap(await secondDecision(other, { findingId, decision: "agree", reason: "I looked too." }));
    return unwrap(await readFinding(b.viewer, { findingId })).history.map(({ reset }) => reset?.by ?? null);
  }
  unwrap(await resetPassword(b.admin, { userId: other.id, password: "a long enough password 1" }));
  setClock("2027-03-10T00:00:00Z");
  expect(await passMotion()).toEqual([null, null, b.admin.name]);
  expect((await packOf(b)).section("findings")).toMatch(
    /Auditor · [^·]* Unreachable\. Second · .* reset this account .* I looked too\./,
  );
  setClock("2027-04-20T00:00:00Z");
  expect(await passMotion()).toEqual([null, null, null]);
});

test("a revocation after a reset says so", async () => {
  const b = await makeBoardScene();
  const findingId = await b.file();
  const other = await b.addPerson(["auditor"], "Second");
  unwrap(await tolerateFinding(b.auditor, { findingId, reason: "For now." }));
  unwrap(await resetPassword(b.admin, { userId: other.id, password: "a long enough password 1" }));
  unwrap(await revokeTolerance(other, { findingId, reason: "No longer." }));
  expect((await packOf(b)).section("tolerances")).toMatch(/Revoked Second .* reset this account .* No longer\./);
});

test("Sekisho's own tokens are masked in a pack, in the register's export and in code", async () => {
  const b = await makeBoardScene();
  const { token } = b.tokens.check;
  unwrap(await tolerateFinding(b.auditor, { findingId: await b.file(), reason: `Uses ${token} for now` }));
  expect((await packOf(b)).html).not.toContain(token);
  const { tolerances } = unwrap(await exportRegister(b.viewer, { project: b.project }));
  expect(tolerances[0].reason).toBe("Uses [masked] for now");
  expect(maskCode(`call("${token}", sekisho_ledger)`)).toBe('call("[masked]", sekisho_ledger)');
});

test("a pack whose requester was changed in the database says that it is not intact", async () => {
  const b = await makeBoardScene();
  const findingId = await b.file();
  await b.request(findingId);
  unwrap(await tolerateFinding(b.auditor, { findingId, reason: "For now." }));
  expect((await packOf(b)).data.verification.intact).toBe(true);
  await tamper(`UPDATE "ToleranceRequest" SET "by" = "by" || '{"name": "Another"}' WHERE "findingId" = '${findingId}'`);
  const { failure } = (await packOf(b)).data.verification;
  expect(failure).toMatchObject({ cause: "row-changed", row: { table: "ToleranceRequest" } });
});
