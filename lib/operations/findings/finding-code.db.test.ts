import { rmSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { removeStore } from "@/lib/workspace/store";
import { attach } from "@/test/attach";
import { leaking, startAudit } from "@/test/audit-scene";
import { makeBoardScene } from "@/test/board-scene";
import { sarif } from "@/test/sarif";
import { makePerson } from "@/test/scene";
import { addFeature } from "../features/add-feature";
import { importBaseline, importScan } from "../scans/import-scan";
import { fileFinding } from "./file-finding";
import { readFinding } from "./read-finding";
import { fetchFindingCode, readFindingCode } from "./read-finding-code";

afterEach(() => vi.useRealTimers());

const LINES = Array.from({ length: 20 }, (_, index) => `step(${index + 1});`);
const text = (lines) => `${lines.join("\n")}\n`;
const later = () => vi.setSystemTime(Date.now() + 5000);
const cited = ({ excerpt }) => excerpt.lines.filter((line) => line.cited).map(({ number, text }) => [number, text]);

function using(s) {
  const { project, projectId, engineer, auditor, viewer } = s;
  return {
    ...s,
    read: async (findingId) => unwrap(await readFindingCode(viewer, { findingId })),
    fetch: async (findingId) => unwrap(await fetchFindingCode(engineer, { findingId })),
    async cite(path, line, { evidence = "Seen twice.", feature = "export" } = {}) {
      later();
      const facts = { project, title: "It leaks", severity: "high", evidence, path, line };
      const { id } = unwrap(await fileFinding(engineer, { ...facts, returnTo: { feature, gate: 8 } }));
      later();
      return id;
    },
    async scan(shown, commit, source = "lint") {
      later();
      const report = Buffer.from(JSON.stringify(sarif(shown)));
      unwrap(await importScan(auditor, { project, feature: "export", source, commit, report }));
      later();
      return (await db().finding.findFirstOrThrow({ where: { projectId }, orderBy: { number: "desc" } })).id;
    },
  };
}

async function start(files = { "src/a.ts": text(LINES) }) {
  const s = await makeBoardScene();
  return using({ ...s, shop: await attach(s, "shop", files) });
}

test("shows numbered lines around the cited ones, by either kind of path, with their commit", async () => {
  const s = await start();
  const findingId = await s.cite("src/a.ts", 10, { evidence: "Twice:\nstep(10);\nstep(11);" });
  const code = await s.read(findingId);
  expect(code.excerpt).toMatchObject({ repository: "shop", branch: "main", commit: s.shop.head(), basis: "date" });
  expect(code.excerpt.lines.map(({ text }) => text)).toEqual(LINES.slice(5, 15));
  expect(cited(code)).toEqual([
    [10, "step(10);"],
    [11, "step(11);"],
  ]);
  const last = await s.read(await s.cite("shop/src/a.ts", 20));
  expect(last.excerpt.lines.map(({ number }) => number)).toEqual([16, 17, 18, 19, 20]);
  expect(unwrap(await readFinding(s.viewer, { findingId })).citesCode).toBe(true);
});

test("says what became of the lines, once the branch has been fetched, and goes on showing them as they were", async () => {
  const s = await start();
  const [id, commit] = [await s.cite("src/a.ts", 10), s.shop.head()];
  async function after(content) {
    s.shop.commit({ "src/a.ts": content });
    await s.fetch(id);
    const code = await s.read(id);
    expect([code.excerpt.commit, code.excerpt.newest.commit]).toEqual([commit, s.shop.head()]);
    expect(cited(code)).toEqual([[10, "step(10);"]]);
    return code.excerpt.since;
  }
  expect((await s.read(id)).excerpt.since).toBe("unknown");
  expect(await after(text(["above();", ...LINES]))).toBe("same");
  expect(await after(text(LINES.with(9, "mended();")))).toBe("changed");
  expect(await after(null)).toBe("gone");
});

test("reading fetches nothing, and works with the repository gone", async () => {
  const s = await start();
  const [id, commit] = [await s.cite("src/a.ts", 10), s.shop.head()];
  s.shop.commit({ "src/a.ts": null });
  expect((await s.read(id)).excerpt.newest.commit).toBe(commit);
  rmSync(s.shop.path, { recursive: true });
  expect((await fetchFindingCode(s.engineer, { findingId: id })).ok).toBe(false);
  expect((await s.read(id)).excerpt).toMatchObject({ commit, since: "unknown" });
});

test("says when the default branch stands in for one that was never fetched", async () => {
  const s = await start();
  s.shop.git("switch", "-c", "orders");
  const commit = s.shop.commit({ "src/a.ts": text(LINES.with(9, "own();")) });
  const feature = { slug: "orders", title: "Orders", branch: "orders" };
  unwrap(await addFeature(s.engineer, { project: s.project, heist: s.heist, ...feature }));
  const id = await s.cite("src/a.ts", 10, { feature: "orders" });
  expect((await s.read(id)).excerpt.newest).toMatchObject({ branch: "main", standsInFor: "orders" });
  await s.fetch(id);
  const code = await s.read(id);
  expect(code.excerpt).toMatchObject({ branch: "orders", commit, since: "same", newest: { standsInFor: null } });
  expect(cited(code)).toEqual([[10, "own();"]]);
});

test("an audit's finding is shown in the audit's snapshot", async () => {
  const s = using(await startAudit());
  const commit = s.shop.commit({ "src/a.ts": text(LINES) });
  const audit = await s.open();
  s.shop.commit({ "src/a.ts": text(LINES.with(2, "mended();")) });
  const [{ id }] = unwrap(await audit.record(leaking({ path: "shop/src/a.ts", line: 3, gate: 6 }))).findings;
  later();
  await s.fetch(id);
  const code = await s.read(id);
  expect(code.excerpt).toMatchObject({ commit, basis: "audit", branch: "orders", since: "changed" });
  expect(cited(code)).toEqual([[3, "step(3);"]]);
});

test("a scan's finding is shown in the commit of the last scan that showed it", async () => {
  const s = await start();
  const id = await s.scan([{ line: 10 }], s.shop.head());
  const moved = s.shop.commit({ "src/a.ts": text(["above();", ...LINES]) });
  const mended = s.shop.commit({ "src/a.ts": text(LINES.with(9, "mended();")) });
  await s.scan([{ line: 11 }], moved.slice(0, 10));
  await s.scan([], mended);
  await s.fetch(id);
  const code = await s.read(id);
  expect(code.excerpt).toMatchObject({ commit: moved, basis: "scan", since: "changed", misquoted: false });
  expect(cited(code)).toEqual([[11, "step(10);"]]);
});

test("the baseline's findings are read on the default branch", async () => {
  const s = await start();
  const report = Buffer.from(JSON.stringify(sarif([{ line: 10 }])));
  unwrap(await importBaseline(s.auditor, { project: s.project, source: "lint", report }));
  const { id } = await db().finding.findFirstOrThrow({ where: { projectId: s.projectId } });
  later();
  await s.fetch(id);
  expect((await s.read(id)).excerpt).toMatchObject({ branch: "main", commit: s.shop.head(), since: "same" });
});

test("says when the line is not what a scanner quoted, whatever the scan gave as its commit", async () => {
  const s = await start();
  const id = await s.scan([{ code: "eval(input);" }], "--all");
  expect((await s.read(id)).excerpt).toMatchObject({ basis: "date", misquoted: true });
  expect((await s.read(await s.scan([{ code: "step(10)" }], null, "other"))).excerpt.misquoted).toBe(false);
});

test("masks secrets, cuts long lines, and withholds a file in which a scanner found a secret", async () => {
  const s = await start({
    "src/a.ts": text(['const password = "correct horse";', `use("ghp_${"a1".repeat(18)}");\r`, "x".repeat(5000)]),
    "src/b.ts": text(["connect(plainwords);", "next();"]),
  });
  expect((await s.read(await s.cite("src/a.ts", 1))).excerpt.lines.map(({ text }) => text)).toEqual([
    'const password = "[masked]";',
    'use("[masked]");',
    `${"x".repeat(399)}…`,
  ]);
  const beside = await s.cite("shop/src/./b.ts", 2);
  expect((await s.read(beside)).fault).toBeNull();
  const found = await s.scan([{ rule: "generic", message: "Found.", path: "src/b.ts", line: 1 }], null, "gitleaks");
  for (const id of [found, beside]) expect(await s.read(id)).toEqual({ excerpt: null, fault: "secret" });
});

test.each(["shop/src/b.ts", "/builds/acme/checkout/src/b.ts"])("withholds a secret reported at %s", async (path) => {
  const s = await start({ "src/b.ts": text(["connect(plainwords);", "next();"]), "src/ab.ts": text(["a();"]) });
  await s.scan([{ rule: "generic", message: "Found.", path, line: 1 }], null, "gitleaks");
  for (const cited of ["src/b.ts", "shop/src/b.ts"]) {
    expect(await s.read(await s.cite(cited, 2))).toEqual({ excerpt: null, fault: "secret" });
  }
  expect((await s.read(await s.cite("src/ab.ts", 1))).fault).toBeNull();
});

test("names why there are no lines to show", async () => {
  const s = await start({
    "src/a.ts": text(LINES),
    "both.ts": "one\n",
    ".env": "KEY=1\n",
    link: { link: "src/a.ts" },
    "big.txt": "x\n".repeat(600_000),
    "logo.png": new Uint8Array([0x89, 0x50, 0, 0, 0, 1, 2, 0]),
  });
  await attach(s, "other", { "both.ts": "two\n" });
  const faults = {
    ".env": "secret",
    link: "link",
    "big.txt": "too-large",
    "logo.png": "binary",
    "both.ts": "ambiguous",
    src: "missing",
    "../shop/src/a.ts": "missing",
    "src/none.ts": "missing",
  };
  for (const [path, fault] of Object.entries(faults)) {
    expect([path, await s.read(await s.cite(path, 1))]).toEqual([path, { excerpt: null, fault }]);
  }
  expect((await s.read(await s.cite("src/a.ts", 21))).fault).toBe("short");
  expect((await s.read(await s.cite("src/a.ts", null))).fault).toBe("no-line");
  for (const { id } of await db().repository.findMany({ where: { projectId: s.projectId } })) await removeStore(id);
  expect((await s.read(await s.cite("src/a.ts", 1))).fault).toBe("unfetched");
});

test("with no repository the panel asks for nothing, and to an outsider the finding does not exist", async () => {
  const s = using(await makeBoardScene());
  const findingId = await s.cite("src/a.ts", 1);
  expect(unwrap(await readFinding(s.viewer, { findingId })).citesCode).toBe(false);
  expect((await s.read(findingId)).fault).toBe("no-repository");
  expect((await readFindingCode(await makePerson("Outsider"), { findingId })).refusal.code).toBe("not-found");
});
