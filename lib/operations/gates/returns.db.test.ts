import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { outcome } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { verifyLedger } from "../ledger/verify-ledger";
import { answerQuestion } from "../questions/answer-question";
import { importScan } from "../scans/import-scan";
import { revokeTolerance } from "../tolerance/revoke-tolerance";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { markGates } from "./mark-gates";
import { viewGates } from "./view-gates";

afterEach(() => vi.useRealTimers());

const passDays = (days) => vi.setSystemTime(Date.now() + days * 86_400_000);

test("a finding from one feature's acceptance reopens a finished one from 13, unless it is tolerated", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const g = await makeGateScene();
  await g.passThrough(18, "photos");
  await g.adopt("next", "share");
  await g.passThrough(17, "share");
  unwrap(await g.submit(18, { feature: "share" }));
  const view = async (cell = {}) => unwrap(await viewGates(g.viewer, { project: g.project, heist: "next", ...cell }));
  const ties = async () => (await view()).features.map(({ slug, tie }) => `${slug} ${tie}`);
  expect(await g.states("photos")).toBe("PPPPPPPPPPPPPPPPPP");
  expect(await ties()).toEqual(["share own"]);

  const returnTo = { feature: "photos", gate: 13 };
  const findingId = unwrap(await g.judgeByRun(18, { feature: "share", met: false, returnTo })).finding.id;
  expect(await g.states("photos")).toBe("PPPPPPPPPPPPR.....");
  expect(await ties()).toEqual(["photos takenOn", "share own"]);
  expect(await view()).toMatchObject({
    next: { ...returnTo, step: "fix" },
    returns: [{ fromFeature: "share", fromGate: 18, ...returnTo, count: 1 }],
  });

  unwrap(await tolerateFinding(g.auditor, { findingId, reason: "Rare." }));
  expect(await g.states("photos")).toBe("PPPPPPPPPPPPPPPPPP");
  expect((await g.gates("photos")).slice(11, 14).map(({ tolerances }) => tolerances)).toEqual([0, 1, 1]);
  passDays(92);
  expect(await g.states("photos")).toBe("PPPPPPPPPPPPR.....");

  unwrap(await claimFix(g.engineer, { findingId }));
  unwrap(await judgeFinding(g.colleague, { findingId, status: "resolved", reason: "Fixed." }));
  expect(await g.states("photos")).toBe("PPPPPPPPPPPPo.....");
  expect(await ties()).toEqual(["photos takenOn", "share own"]);
  const { history } = (await view({ feature: "photos", gate: 15 })).detail;
  expect(history.map(({ kind, voided }) => `${kind} ${voided}`)).toEqual([
    "reopened false",
    "met true",
    "submitted true",
  ]);
  await g.passThrough(18, "photos");
  expect(await ties()).toEqual(["share own"]);
});

test("a claimed fix voids the passes even if the finding is then tolerated, and a refutation voids none", async () => {
  const g = await makeGateScene();
  await g.passThrough(6);
  unwrap(await judgeFinding(g.auditor, { findingId: await g.file({ gate: 3 }), status: "refuted", reason: "No." }));
  expect(await g.states()).toBe("PPPPPPo...........");
  const findingId = await g.file({ gate: 4 });
  unwrap(await claimFix(g.engineer, { findingId }));
  unwrap(await tolerateFinding(g.auditor, { findingId, reason: "For now." }));
  expect(await g.states()).toBe("PPPo..............");
});

test("a scan that resolves a finding voids the passes from its gate on, though nobody claimed a fix", async () => {
  const g = await makeGateScene();
  await g.passThrough(9);
  for (const shown of [[{}], []]) {
    const report = Buffer.from(JSON.stringify(sarif(shown)));
    unwrap(await importScan(g.tokens.ci, { project: g.project, feature: "export", source: "lint", report }));
  }
  expect(await g.states()).toBe("PPPPPPPo..........");
});

const KINDS = ["advance", "advance", "advance", "submit", "judge", "fail", "mark", "file", "answer", "wait"];
const FINDING_KINDS = ["claim", "resolve", "refute", "reopen", "tolerate", "revoke", "amend"];
const command = fc.record({
  kind: fc.constantFrom(...KINDS, ...FINDING_KINDS),
  feature: fc.constantFrom("export", "photos", "other"),
  gate: fc.integer({ min: 1, max: 18 }),
  pick: fc.nat(1000),
});

async function play(g, { kind, feature, gate, pick }) {
  const { project, projectId, engineer, colleague, auditor, owner } = g;
  const anyone = [engineer, colleague, auditor, owner, g.tokens.check, g.tokens.implement, g.tokens.ci][pick % 7];
  const findings = await db().finding.findMany({ where: { projectId }, orderBy: { number: "asc" } });
  const said = { findingId: findings[pick % findings.length]?.id, reason: "Because." };
  const gates = await g.gates(feature);
  const next = gates.find(({ state }) => state !== "passed" && state !== "not-applicable")?.number ?? gate;
  const verdict = (more) =>
    (next === 8 || next === 18 ? g.judgeByRun : g.judge)(next, more, [1, 2, 11].includes(next) ? owner : colleague);
  if (kind === "advance" || kind === "fail") await g.submit(next, { feature });
  const moves = {
    advance: () => verdict({ feature }),
    fail: () => verdict({ feature, met: false, returnTo: { feature: "photos", gate: Math.min(gate, next) } }),
    submit: () => g.submit(gate, { feature, through: gate + (pick % 3) }, anyone),
    judge: () => g.judge(pick % 2 ? gate : next, { feature, through: Math.max(gate, next) }, anyone),
    mark: () => markGates(anyone, { project, feature, gate, reason: "None.", applies: pick % 4 === 0 }),
    file: () => g.file({ feature, gate, heist: pick % 2 ? "launch" : "next" }),
    answer: async () => answerQuestion(owner, { questionId: (await g.question())?.id, optionId: "pass" }),
    wait: () => passDays(60),
    claim: () => claimFix(engineer, said),
    resolve: () => judgeFinding(auditor, { ...said, status: "resolved" }),
    refute: () => judgeFinding(auditor, { ...said, status: "refuted" }),
    reopen: () => judgeFinding(auditor, { ...said, status: "open" }),
    tolerate: () => tolerateFinding(auditor, said),
    revoke: () => revokeTolerance(auditor, said),
    amend: () => amendFinding(auditor, { ...said, returnTo: { feature, gate } }),
  };
  await moves[kind]();
}

/** Judged from the stored rows, not by the function that derives the states. */
async function expectEarned(g, slug) {
  const { id } = await db().feature.findFirstOrThrow({ where: { projectId: g.projectId, slug } });
  const records = await db().gateRecord.findMany({ where: { featureId: id }, orderBy: { position: "asc" } });
  const standing = await db().finding.findMany({
    where: { returnFeatureId: id, status: { in: ["open", "fix-claimed"] } },
  });
  const gates = await g.gates(slug);
  for (const { number } of gates.filter(({ state }) => state === "passed")) {
    for (const earlier of gates.slice(0, number)) expect(["passed", "not-applicable"]).toContain(earlier.state);
    expect(standing.filter((one) => one.returnGate <= number && !(one.toleratedUntil > new Date()))).toEqual([]);
    const place = records.findLastIndex(({ gate, kind }) => gate === number && kind === "met");
    expect(place).toBeGreaterThanOrEqual(0);
    expect(records.slice(place).filter(({ gate, kind }) => kind === "reopened" && gate <= number)).toEqual([]);
    const writers = records.slice(0, place).filter(({ gate, kind }) => kind === "submitted" && gate === number);
    for (const { by } of writers) expect(by.personId).not.toBe(records[place].by.personId);
  }
}

test("random commands, two at once, find no way to a passed gate behind an uncleared one", {
  timeout: 240_000,
}, async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const steps = fc.array(fc.tuple(command, command), { minLength: 20, maxLength: 20 });
  const holds = fc.asyncProperty(steps, async (pairs) => {
    const g = await makeGateScene();
    await g.adopt("next", "other");
    await g.passThrough(18, "photos");
    for (const pair of pairs) {
      await Promise.all(pair.map((one) => play(g, one)));
      for (const slug of ["export", "photos", "other"]) await expectEarned(g, slug);
    }
    expect(await outcome(g.judge(18, { feature: "other" }, g.tokens.ci))).toBe("gate-needs-acceptance");
    expect(unwrap(await verifyLedger(g.viewer, { project: g.project })).intact).toBe(true);
  });
  await fc.assert(holds, { seed: 18, numRuns: 4, endOnFailure: true });
});
