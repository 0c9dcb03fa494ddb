import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { markGates } from "../gates/mark-gates";
import { fileNote } from "../notes/file-note";
import { answerQuestion } from "../questions/answer-question";
import { requestTolerance } from "../tolerance/request-tolerance";
import { revokeTolerance } from "../tolerance/revoke-tolerance";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { withdrawToleranceRequest } from "../tolerance/withdraw-tolerance-request";
import { amendFinding } from "./amend-finding";
import { claimFix } from "./claim-fix";
import { fileFinding } from "./file-finding";
import { judgeFinding } from "./judge-finding";

const QUOTED = 'mail.js has password = "tr0ub4dor-and-3"';

function expectMasked(...tables) {
  for (const rows of tables) {
    const stored = JSON.stringify(rows, (_, value) => (typeof value === "bigint" ? null : value));
    expect(stored).toContain("[masked]");
    expect(stored).not.toContain("tr0ub4dor");
  }
}

test("a secret that is quoted in a finding, a ruling, a verdict or a note is never stored", async () => {
  const g = await makeGateScene();
  const { project, projectId, tokens } = g;
  await g.passThrough(2);
  unwrap(await g.submit(3));
  unwrap(await g.judge(3, { met: false, evidence: QUOTED, title: QUOTED }, tokens.ci));
  const filing = { title: QUOTED, severity: "high", evidence: QUOTED, returnTo: { feature: "export", gate: 8 } };
  const { id: findingId } = unwrap(await fileFinding(tokens.ci, { project, ...filing }));
  unwrap(await judgeFinding(tokens.ci, { findingId, status: "refuted", reason: QUOTED }));
  unwrap(await fileNote(tokens.ci, { project, title: QUOTED, text: QUOTED }));

  const where = { projectId };
  expectMasked(
    (await g.records()).map(({ text }) => text),
    await db().finding.findMany({ where }),
    await db().note.findMany({ where }),
    await db().ledgerEntry.findMany({ where }),
  );
});

test("nor one in a tolerance's reason or control, whichever way it is asked for, decided or ended", async () => {
  const g = await makeGateScene();
  const { projectId, engineer, auditor } = g;
  const findingId = await g.file();
  const terms = { findingId, reason: QUOTED, control: QUOTED };
  unwrap(await requestTolerance(engineer, terms));
  unwrap(await withdrawToleranceRequest(engineer, terms));
  unwrap(await tolerateFinding(auditor, terms));
  unwrap(await revokeTolerance(auditor, terms));
  unwrap(await requestTolerance(engineer, terms));
  const { questionId } = await db().toleranceRequest.findFirstOrThrow({
    where: { findingId, question: { status: "pending" } },
  });
  unwrap(await answerQuestion(auditor, { questionId, optionId: "tolerate", text: QUOTED, control: QUOTED }));

  expectMasked(
    await db().toleranceRequest.findMany({ where: { findingId }, include: { question: true } }),
    await db().toleranceDecision.findMany({ where: { findingId } }),
    await db().answer.findMany({ where: { question: { heist: { projectId } } } }),
    await db().ledgerEntry.findMany({ where: { projectId } }),
  );
});

test("nor one in the Don's verdict, a submission, a mark, an amendment or a claimed fix", async () => {
  const g = await makeGateScene();
  const { project, projectId, owner, engineer, auditor } = g;
  const { id: questionId } = await g.question();
  unwrap(await answerQuestion(owner, { questionId, optionId: "pass", text: QUOTED }));
  await g.passThrough(2);
  unwrap(await g.submit(3, { note: QUOTED }));
  unwrap(await markGates(auditor, { project, feature: "export", gate: 4, reason: QUOTED }));
  const findingId = await g.file({ severity: "low" });
  unwrap(await amendFinding(auditor, { findingId, severity: "high", reason: QUOTED }));
  unwrap(await claimFix(engineer, { findingId, note: QUOTED }));

  expectMasked(
    await db().gateRecord.findMany({ where: { feature: { projectId } } }),
    await db().answer.findMany({ where: { questionId } }),
    await db().fixClaim.findMany({ where: { findingId } }),
    await db().ledgerEntry.findMany({ where: { projectId } }),
  );
});
