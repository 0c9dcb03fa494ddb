import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { SEVERITIES } from "@/lib/domain/severity";
import { type BoardScene, makeBoardScene } from "@/test/board-scene";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { verifyLedger } from "../ledger/verify-ledger";
import { answerQuestion } from "../questions/answer-question";
import { requestTolerance } from "../tolerance/request-tolerance";
import { revokeTolerance } from "../tolerance/revoke-tolerance";
import { tolerateFinding } from "../tolerance/tolerate-finding";

const reason = "Because.";

const MOVES = {
  claim: (caller, findingId) => claimFix(caller, { findingId }),
  resolve: (caller, findingId) => judgeFinding(caller, { findingId, reason, status: "resolved" }),
  judge: (caller, findingId, n) => judgeFinding(caller, { findingId, reason, status: n % 3 ? "open" : "refuted" }),
  amend: (caller, findingId, n) =>
    amendFinding(caller, { findingId, reason, severity: SEVERITIES[n % 5], returnTo: { feature: "export", gate: n } }),
  request: (caller, findingId) => requestTolerance(caller, { findingId, reason }),
  decide: (caller, findingId, n) =>
    tolerateFinding(caller, { findingId, reason, decision: n % 3 ? "tolerate" : "refuse" }),
  revoke: (caller, findingId) => revokeTolerance(caller, { findingId, reason }),
  async answer(caller, findingId, n) {
    const asked = await db().toleranceRequest.findFirst({ where: { findingId }, orderBy: { questionId: "desc" } });
    const optionId = n % 3 ? "tolerate" : "refuse";
    return answerQuestion(caller, { questionId: asked?.questionId ?? "none", optionId, text: reason });
  },
};

const command = fc.record({
  move: fc.constantFrom(...Object.keys(MOVES)),
  caller: fc.nat(7),
  finding: fc.nat(3),
  n: fc.integer({ min: 0, max: 19 }),
});

/** The commands of one step run at the same time; then some days pass. */
const step = fc.record({
  commands: fc.array(command, { minLength: 2, maxLength: 5 }),
  days: fc.constantFrom(0, 0, 1, 50),
});

function expectSoundFinding(finding, auditors: string[], workingAlone: boolean) {
  const { claims, decisions, requests, status, toleratedUntil, selfChecked } = finding;
  const newest = decisions.findLast(({ kind }) => kind !== "refused");
  expect(toleratedUntil).toEqual(newest?.kind === "granted" ? newest.expiresAt : null);
  if (status === "resolved" || status === "fix-claimed") expect(claims).not.toEqual([]);

  const waiting = requests.filter(({ question }) => ["queued", "pending"].includes(question.status));
  const blocks = ["open", "fix-claimed"].includes(status) && !(toleratedUntil > new Date());
  expect(waiting.length).toBeLessThanOrEqual(Number(blocks));

  for (const decision of decisions.filter(({ question }) => question)) {
    expect(auditors).toContain(decision.decidedById);
    expect(decision.question).toMatchObject({ status: "answered", answers: [{ byId: decision.decidedById }] });
    if (decision.question.request?.by.personId === decision.decidedById) expect(decision.selfChecked).toBe(true);
  }
  if (!workingAlone) expect([selfChecked, ...decisions.map((row) => row.selfChecked)]).not.toContain(true);
}

async function expectSound({ projectId, auditor, admin, counts }: BoardScene, workingAlone: boolean) {
  const findings = await db().finding.findMany({
    where: { projectId },
    include: {
      claims: true,
      requests: { include: { question: true } },
      decisions: { include: { question: { include: { answers: true, request: true } } }, orderBy: { position: "asc" } },
    },
    orderBy: { returnGate: "asc" },
  });
  for (const finding of findings) expectSoundFinding(finding, [auditor.id, admin.id], workingAlone);

  const standing = findings.filter(({ status }) => ["open", "fix-claimed"].includes(status));
  const expected = [...Map.groupBy(standing, ({ returnGate }) => returnGate)].map(([gate, rows]) => {
    const tolerated = rows.filter(({ toleratedUntil }) => toleratedUntil > new Date()).length;
    return [gate, rows.length - tolerated, tolerated];
  });
  // The first comes from the tally, the second from the rows.
  for (const filter of [{}, { source: "manual" }]) expect(await counts(filter)).toEqual(expected);

  for (const own of Map.groupBy(findings, ({ heistId }) => heistId).values()) {
    const statuses = own.flatMap(({ requests }) => requests.map(({ question }) => question.status));
    if (statuses.includes("queued")) expect(statuses).toContain("pending");
  }
}

/** Replays the ledger: whoever closed a finding had claimed no fix for it, or the entry says self-checked. */
async function expectIndependentVerdicts(projectId: string, seen: Set<string>) {
  const fixes = new Set();
  const entries = await db().ledgerEntry.findMany({ where: { projectId }, orderBy: { sequence: "asc" } });
  for (const { kind, by, subjectId, data } of entries) {
    seen.add(kind);
    const hand = `${by.personId} ${subjectId}`;
    if (kind === "finding.fix-claimed") fixes.add(hand);
    if (kind === "finding.resolved" || kind === "finding.refuted") expect(data.selfChecked).toBe(fixes.has(hand));
  }
}

afterEach(() => vi.useRealTimers());

test("random commands from random callers, several at once, never break the rules", { timeout: 240_000 }, async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const seen = new Set<string>();
  const steps = fc.array(step, { minLength: 25, maxLength: 30 });
  const holds = fc.asyncProperty(fc.boolean(), steps, async (workingAlone, steps) => {
    const scene = await makeBoardScene({ workingAlone });
    const { project, projectId, admin, auditor, engineer, viewer, tokens, file } = scene;
    await scene.adopt("later", "reports");
    const findings = [await file(), await file({ severity: "low" }), await file(), await file({ feature: "reports" })];
    const callers = [
      admin,
      admin,
      auditor,
      auditor,
      engineer,
      viewer,
      tokens.ci,
      await scene.addToken(admin, "implement"),
    ];

    for (const { commands, days } of steps) {
      await Promise.all(
        commands.map(({ move, caller, finding, n }) => MOVES[move](callers[caller], findings[finding], n)),
      );
      vi.setSystemTime(Date.now() + days * 86_400_000);
      await expectSound(scene, workingAlone);
    }
    await expectIndependentVerdicts(projectId, seen);
    expect(unwrap(await verifyLedger(viewer, { project })).intact).toBe(true);
  });
  await fc.assert(holds, { seed: 56, numRuns: 12, endOnFailure: true });

  // Otherwise the runs above could have held by being refused throughout.
  const reached = [
    "finding.resolved",
    "tolerance.requested",
    "tolerance.granted",
    "tolerance.revoked",
    "tolerance.lapsed",
  ];
  expect([...seen]).toEqual(expect.arrayContaining(reached));
});
