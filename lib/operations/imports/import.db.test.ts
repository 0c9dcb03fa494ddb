import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { describeGap } from "@/lib/i18n/describe-gap";
import { translator } from "@/lib/i18n/translator";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { acceptanceFile, FINISHED, FULL_SWEEP, LIBRARY, sent, taskFile } from "@/test/hora-records";
import { outcome } from "@/test/outcome";
import { viewAcceptance } from "../acceptance/list-acceptances";
import { startAcceptance } from "../acceptance/start-acceptance";
import { openAudit } from "../audit/open-audit";
import { readAudit } from "../audit/read-audit";
import { recordAudit } from "../audit/record-audit";
import { setFeatureBranch } from "../audit/set-feature-branch";
import { viewGates } from "../gates/view-gates";
import { readHeist } from "../heists/read-heist";
import { packVerdicts } from "../ledger/pack-verdicts";
import { verifyLedger } from "../ledger/verify-ledger";
import { setConstitution } from "../projects/set-constitution";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { discardOffer, importRecords, offerImport, previewImport } from "./import-records";
import { listImports, readImport, readImportedFile } from "./read-imports";

vi.setConfig({ testTimeout: 120_000 });

async function scene() {
  const s = await makeAcceptanceScene();
  const { project, projectId, owner } = s;
  return {
    ...s,
    bring: async (files) => unwrap(await importRecords(owner, { project, files: sent(files) })),
    entries: () => db().ledgerEntry.count({ where: { projectId } }),
    findings: () => db().finding.findMany({ where: { projectId }, orderBy: { number: "asc" } }),
  };
}

const causes = ({ gaps }) => gaps.map(({ cause, feature, gate }) => [cause, feature, gate].filter(Boolean).join(" "));

test("a preview writes nothing and tells what the import then does, once", async () => {
  const s = await scene();
  const { project, owner, viewer } = s;
  const before = await s.entries();
  const preview = unwrap(await previewImport(s.tokens.implement, { project, files: sent(LIBRARY) }));
  expect(await s.entries()).toBe(before);
  expect(await db().heist.count({ where: { projectId: s.projectId, slug: "1-0-0" } })).toBe(0);
  expect(preview.counts).toEqual({ heists: 1, features: 4, passes: 27, findings: 2, requests: 1, notes: 2, files: 8 });
  expect(causes(preview)).toEqual([
    "run-unearned loans",
    "gate-unearned loans 18",
    "requested",
    "no-destination",
    "not-a-record",
  ]);
  expect(preview.gaps[0]).toMatchObject({ kind: "unearned-pass", earned: "incomplete", lacking: ["review"] });

  const both = await Promise.all([s.bring(LIBRARY), s.bring(LIBRARY)]);
  const { id: importId, ...report } = both.find(({ id }) => id);
  expect(report).toEqual(preview);
  expect(both.find(({ id }) => !id)).toMatchObject({ changes: false, gaps: preview.gaps });
  expect(await s.states("catalog")).toBe("PPPPPPPPP--------P");
  expect(await s.states("loans")).toBe("PPPPPPPPP--------o");
  expect(await s.states("holds")).toBe("PPPPPR.R..........");
  expect(await s.states("fines")).toBe("o.................");
  expect((await s.question("1-0-0")).prompt).toContain("fines");
  expect(await s.findings()).toMatchObject([
    { title: "a cancelled hold keeps its place", severity: "high", source: "import", returnGate: 6 },
    { title: "Hold numbers can be guessed", severity: "low", returnGate: 8, toleratedUntil: null },
  ]);

  const path = ".hora/tasks/1.0.0/loans.md";
  expect(unwrap(await readImportedFile(viewer, { project, importId, path })).text).toBe(LIBRARY[path]);
  expect(unwrap(await readImport(viewer, { project, importId }))).toMatchObject({
    by: { id: owner.id },
    gaps: preview.gaps,
  });
  expect(unwrap(await verifyLedger(viewer, { project })).intact).toBe(true);
});

test("an imported pass names who imported it, and no name in a file decides anything", async () => {
  const s = await scene();
  const { project, projectId, viewer } = s;
  await s.bring(LIBRARY);
  const { detail } = unwrap(await viewGates(viewer, { project, heist: "1-0-0", feature: "catalog", gate: 8 }));
  expect(detail).toMatchObject({ standing: { state: "passed", importedBy: "Owner" }, history: [{ imported: true }] });
  const { gates } = await packVerdicts({ tx: db(), projectId });
  expect(new Set(gates.map(({ imported }) => imported))).toEqual(new Set([true]));

  expect(await s.decisions()).toEqual([]);
  const request = await db().toleranceRequest.findFirstOrThrow({
    where: { finding: { projectId } },
    include: { question: true },
  });
  expect(request).toMatchObject({ by: { personId: null }, question: { status: "pending" } });
  unwrap(await tolerateFinding(s.auditor, { findingId: request.findingId, reason: "Only staff." }));
  expect(await s.states("holds")).toBe("PPPPPR............");
});

test("an imported pass of gate 8 has read no code, so the feature's files are audited before gate 18", async () => {
  const s = await scene();
  const at = { project: s.project, feature: "catalog" };
  const repository = await attach(s, "library", { "README.md": "Library" });
  repository.git("switch", "-c", "catalog");
  await s.bring({ ".hora/tasks/1/catalog.md": taskFile("catalog", "PPPPPPPPP--------o") });
  unwrap(await setFeatureBranch(s.engineer, { ...at, repository: "library", branch: "catalog" }));
  const start = () => outcome(startAcceptance(s.engineer, at));

  // The second audit follows one that was made here, and there is still no submission.
  for (const search of ["eval(words)", "find(words)"]) {
    repository.commit({ "search.js": `export const search = (words) => ${search};` });
    expect(await start()).toBe("needs-reaudit");
    const address = { ...at, audit: unwrap(await openAudit(s.auditor, at)).number };
    const { required } = unwrap(await readAudit(s.auditor, address));
    const checks = required.map((id) => ({ id, result: "pass", evidence: "Read it." }));
    expect(unwrap(await recordAudit(s.auditor, { ...address, checks })).verdict).toBe("passed");
  }
  expect(await s.states("catalog")).toBe("PPPPPPPPP--------o");
  expect(await start()).toBe("ok");
});

test("a pass of gate 8 that a later import took back stands in for no submission", async () => {
  const s = await scene();
  for (const marks of ["PPPPPPPP", "PPPPPPP"]) await s.bring({ ".hora/tasks/1/a.md": taskFile("a", marks) });
  expect(await outcome(openAudit(s.auditor, { project: s.project, feature: "a" }))).toBe("gate-not-submitted");
});

test("an imported sweep closes no heist", async () => {
  const s = await scene();
  const report = await s.bring({
    ".hora/tasks/1.0.0/catalog.md": taskFile("catalog", FINISHED),
    ".hora/acceptance/1.0.0/catalog.md": acceptanceFile("catalog", {}),
    ".hora/acceptance/1.0.0/_sweep.md": acceptanceFile(null, FULL_SWEEP),
  });
  expect(causes(report)).toEqual(["sweep"]);
  expect(unwrap(await viewAcceptance(s.viewer, { project: s.project, heist: "1-0-0" })).missing).toEqual(["sweep"]);
});

test("ticks that the rules refuse are reported, and stay open", async () => {
  const s = await scene();
  const report = await s.bring({
    ".hora/tasks/1/a.md": taskFile("a", "PPoP"),
    ".hora/tasks/1/b.md": taskFile("b", "P-"),
    ".hora/tasks/1/c.md": taskFile("c", "PP-").replace("it has no screen", ""),
    ".hora/tasks/1/d.md": taskFile("d", FINISHED),
    ".hora/tasks/1/e.md": `${taskFile("e", "PPPPPPP-")}\n## Declares\n- POST /loans\n`,
    ".hora/tasks/1/f.md": taskFile("baseline", "P"),
  });
  expect(causes(report)).toEqual([
    "out-of-order a 4",
    "never-skipped b 2",
    "no-reason c 3",
    "no-run d 18",
    "guards-code e 8",
    "reserved baseline",
  ]);
  expect((await s.gates("a"))[3].passId).toBeNull();
  expect(await s.states("e")).toBe("PPPPPPPo..........");
});

test("a result that is not plainly a pass earns nothing, and the report quotes it", async () => {
  const s = await scene();
  const report = await s.bring({
    ".hora/tasks/1/a.md": taskFile("a", FINISHED),
    ".hora/acceptance/1/a.md": acceptanceFile("a", { steps: { review: "Ask QA" } }),
  });
  expect(causes(report)).toEqual(["run-unearned a", "gate-unearned a 18"]);
  expect(describeGap(report.gaps[0], translator("en")).outcome).toContain("“review: Ask QA”");
  expect(await s.states("a")).toBe("PPPPPPPPP--------o");
});

test("an earlier run settles nothing by standing lower in the file", async () => {
  const s = await scene();
  const failed = { number: 2, verdict: "failed", findings: ["It leaks. Sent back to checkpoint 6."] };
  const report = await s.bring({
    ".hora/tasks/1/a.md": taskFile("a", FINISHED),
    ".hora/acceptance/1/a.md": acceptanceFile("a", failed, { number: 1 }),
  });
  expect(causes(report)).toEqual(["gate-unearned a 18"]);
  expect(await s.findings()).toMatchObject([{ status: "open" }]);
});

test("no rated finding in a question is lost, whichever boxes are ticked", async () => {
  const s = await scene();
  const report = await s.bring({
    ".hora/tasks/1/a.md": taskFile("a", "P"),
    ".hora/questions/1/open.md": [
      "## Q1. Audit\n<!-- spec: a -->",
      "**[LOW] Numbers can be guessed.**\n\n- [x] accepted",
      "**[HIGH] Anyone can delete a loan.**\n\n- [ ] unresolved",
      "**[MEDIUM] The log holds addresses.**\n\n- [x] fixed",
      "## Q2. No rate limit\n\n**Raised at** checkpoint 8 of #a. **MEDIUM.**",
      "## Q3. The template\n\n| **[LOW]** config | It holds a password |\n\n- [x] told its owner",
      "## Q4. Is the fine high?",
    ].join("\n\n"),
  });
  expect(await s.findings()).toMatchObject([
    { title: "Numbers can be guessed" },
    { title: "Anyone can delete a loan", severity: "high", status: "open", returnGate: 8 },
    { title: "The log holds addresses", status: "fix-claimed" },
  ]);
  expect(report.counts).toMatchObject({ requests: 1, notes: 3 });
  expect(report.gaps.map(({ cause, words }) => `${cause} ${words}`)).toEqual([
    "requested Numbers can be guessed",
    "no-destination Q2. No rate limit",
    "no-destination Q3. The template",
  ]);
});

test("what Sekisho recorded is neither overwritten nor cleared", async () => {
  const s = await scene();
  const { project, projectId, owner } = s;
  await s.passThrough(3);
  await s.file({ feature: "photos", gate: 5 });
  unwrap(await setConstitution(owner, { project, constitution: "Never lend twice." }));
  const report = await s.bring({
    ".hora/tasks/launch/export.md": taskFile("export", "PPPPPPPP"),
    ".hora/tasks/launch/photos.md": taskFile("photos", "PPPPPPPP"),
    "docs/gangsta/constitution.md": "# Constitution\n\n## Commandments\n- Always lend\n",
  });
  expect(causes(report)).toEqual(["kept", "recorded-here export"]);
  expect(await s.states("export")).toBe("PPPo..............");
  expect(await s.states("photos")).toBe("PPPPR.............");
  expect((await db().project.findUniqueOrThrow({ where: { id: projectId } })).constitution).toBe("Never lend twice.");

  const [{ featureId, by }] = await s.records();
  const forced = { featureId, by, gate: 4, kind: "met", text: "Forced", imported: true, at: new Date() };
  await expect(db().gateRecord.create({ data: forced })).rejects.toThrow(/never changes gates/);
});

test("the newest version counts, a later run settles a finding, and a later import follows the files", async () => {
  const s = await scene();
  const failed = { verdict: "failed", findings: ["It sorts wrongly. Sent back to checkpoint 6."] };
  const old = { ".hora/tasks/1.9.0/catalog.md": taskFile("catalog", "PPPPPPPP") };
  const files = {
    ...old,
    ".hora/tasks/1.10.0/catalog.md": taskFile("catalog", "PPP-P"),
    ".hora/acceptance/1.9.0/catalog.md": acceptanceFile("catalog", failed, { number: 2 }),
  };
  expect((await s.bring(files)).features).toMatchObject([
    { heist: "1-10-0", passed: [1, 2, 3, 5], notApplicable: [4] },
  ]);
  expect(await s.findings()).toMatchObject([{ status: "resolved" }]);
  expect(await s.bring(old)).toMatchObject({ id: null, gaps: [{ cause: "superseded" }] });

  const later = await s.bring({ ...files, ".hora/tasks/1.10.0/catalog.md": taskFile("catalog", "PPPP") });
  expect(later.counts).toMatchObject({ features: 0, passes: 1, findings: 0, files: 1 });
  expect(causes(later)).toContain("unticked catalog 5");
  expect(await s.states("catalog")).toBe("PPPPo.............");
});

test("Gangsta's heists come in at Recon or at Build, and a signatory signs nothing", async () => {
  const s = await scene();
  const { project, projectId, viewer } = s;
  const contract =
    "---\nstatus: signed\nsignatories: [Owner]\n---\n# Contract: Renewals\n## Objective\nRenew loans.\n## Acceptance Criteria\n1. A loan renews\n   once.\n";
  const report = await s.bring({
    "docs/gangsta/constitution.md": "# Constitution\n\n## Commandments\n- Always lend\n",
    "docs/gangsta/kiosk/recon/2026-01-05-recon-dossier.md": Buffer.from(
      "\ufeff## 目的\r\n館内で貸出する。\r\n",
      "utf16le",
    ),
    "docs/gangsta/renewals/recon/2026-01-02-recon-dossier.md": "## Objective\nRenew.\n",
    "docs/gangsta/renewals/specs/2026-01-03-contract.md": contract,
    "docs/gangsta/renewals/checkpoint-the-hit.yaml": "phase: the-hit\nstatus: completed\nnote: a: b\n",
    "docs/gangsta/renewals/plans/plan.md": "# Execution plan\n",
    "docs/gangsta/renewals/specs/scan.md": Buffer.from("%PDF-1.7"),
  });
  expect(causes(report)).toEqual(["signature", "not-a-record", "binary"]);
  expect(report).toMatchObject({ constitution: true, counts: { heists: 2, files: 5, passes: 0 } });
  expect(unwrap(await readHeist(viewer, { project, heist: "kiosk" }))).toMatchObject({
    phase: "recon",
    objective: "館内で貸出する。",
  });
  expect((await s.question("kiosk")).prompt).toMatch(/dossier/i);
  expect(unwrap(await readHeist(viewer, { project, heist: "renewals" }))).toMatchObject({
    phase: "build",
    title: "Renewals",
  });
  expect(await db().feature.findFirst({ where: { projectId, slug: "renewals" } })).toMatchObject({
    criteria: ["A loan renews once."],
  });
  expect(await s.states("renewals")).toBe("o.................");
  expect((await s.question("renewals")).prompt).toContain("Renewals");
  expect(await db().contract.count({ where: { heist: { projectId } } })).toBe(0);
});

test("a repository is read as committed, follows no link, and may not change after the preview", async () => {
  const s = await scene();
  const { project, owner } = s;
  const repository = await attach(s, "library", { ...LIBRARY, ".hora/tasks/1.0.0/link.md": { link: "loans.md" } });
  const source = { project, repository: "library" };
  const preview = unwrap(await previewImport(owner, source));
  expect(causes(preview)).toContain("not-a-file");
  repository.commit({ ".hora/tasks/1.0.0/fines.md": taskFile("fines", "P") });
  expect(await outcome(importRecords(owner, { ...source, digest: preview.digest }))).toBe("import-changed");
  expect(unwrap(await importRecords(owner, source)).counts.passes).toBe(28);
  expect(unwrap(await listImports(owner, { project })).imports[0].source).toMatch(/^library@\w{7}/);
});

test("a token can only leave files for an owner", async () => {
  const s = await scene();
  const { project, owner, tokens } = s;
  const files = sent(LIBRARY);
  expect(await outcome(importRecords(await s.addToken(owner, "implement"), { project, files }))).toBe("needs-person");
  const first = unwrap(await offerImport(tokens.implement, { project, files })).id;
  const { id: offer } = unwrap(await offerImport(tokens.check, { project, files }));
  expect(await s.findings()).toEqual([]);
  expect(await outcome(discardOffer(owner, { project, offer: first }))).toBe("not-found");
  expect(unwrap(await importRecords(owner, { project, offer })).counts.features).toBe(4);
  expect(unwrap(await listImports(owner, { project }))).toMatchObject({
    offers: [],
    imports: [{ by: { id: owner.id } }],
  });
});

test("an import that is refused, or that fails part of the way, leaves nothing", async () => {
  const s = await scene();
  const { project, projectId, owner } = s;
  const tried = (files) => outcome(importRecords(owner, { project, files: sent(files) }));
  const before = await s.entries();
  const big = "x".repeat(2_000_000);
  expect(await tried({ "README.md": "Hello" })).toBe("nothing-to-import");
  expect(
    await tried({ ...LIBRARY, ".hora/tasks/1/a.md": big, ".hora/tasks/1/b.md": big, ".hora/tasks/1/c.md": big }),
  ).toBe("import-too-large");
  expect(await outcome(importRecords(owner, { project }))).toBe("import-source");

  await db().$executeRawUnsafe(`ALTER TABLE "Note" ADD CONSTRAINT "full" CHECK ("projectId" <> '${projectId}')`);
  await expect(tried(LIBRARY)).rejects.toThrow(/full/);
  expect(await s.entries()).toBe(before);
  expect(await db().heist.count({ where: { projectId, slug: "1-0-0" } })).toBe(0);
});
