import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome, tally } from "@/test/outcome";
import { setClock } from "@/test/set-clock";
import { changeAccount } from "../admin/change-account";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { readFinding } from "../findings/read-finding";
import { listWaiting } from "../home/list-waiting";
import { readHistory } from "../ledger/read-history";
import { verifyLedger } from "../ledger/verify-ledger";
import { removeMember } from "../projects/remove-member";
import { answerQuestion } from "../questions/answer-question";
import { readQuestion } from "../questions/read-question";
import { revokeTolerance } from "./revoke-tolerance";
import { secondDecision } from "./second-decision";
import { tolerateFinding } from "./tolerate-finding";
import { tolerateFindings } from "./tolerate-findings";
import { withdrawToleranceRequest } from "./withdraw-tolerance-request";

const reason = "Only staff can reach it.";
const BLOCKING = [[8, 1, 0]];
const TOLERATED = [[8, 0, 1]];

async function start(options = {}) {
  const scene = await makeBoardScene(options);
  const { project, heist, viewer } = scene;
  const findingId = await scene.file({ severity: "critical" });
  return {
    ...scene,
    findingId,
    other: await scene.addPerson(["auditor"], "Second"),
    tolerate: (by, more = {}) => tolerateFinding(by, { findingId, reason, ...more }),
    refute: (by) => judgeFinding(by, { findingId, status: "refuted", reason }),
    lower: (by, severity = "low", more = {}) => amendFinding(by, { findingId, severity, reason, ...more }),
    second: (by, decision = "agree") => secondDecision(by, { findingId, decision, reason: "I looked too." }),
    read: async () => unwrap(await readFinding(viewer, { findingId })),
    card: async (by) => unwrap(await readQuestion(by, { project, heist })).question,
    waits: async (by) =>
      unwrap(await listWaiting(by, {})).waiting.flatMap(({ waits }) => waits.map(({ kind }) => kind)),
  };
}

test("a critical finding blocks until a second person agrees, and both names stay on the tolerance", async () => {
  const { project, auditor, other, tolerate, second, counts, card, waits, read, decisions } = await start();
  const first = unwrap(await tolerate(auditor, { control: "VPN" }));
  expect(first).toMatchObject({ decidedBy: { name: "Auditor" }, awaitsSecond: true });
  expect(unwrap(await tolerate(auditor, { control: "VPN" })).id).toBe(first.id);
  expect(await outcome(tolerate(auditor, { reason: "Once more." }))).toBe("own-proposal");
  expect(await outcome(second(auditor))).toBe("own-proposal");
  expect(await counts()).toEqual(BLOCKING);
  expect([(await card(auditor)).yours, await waits(auditor)]).toEqual([false, []]);
  expect(await waits(other)).toContain("second");

  const { id: questionId, prompt, options } = await card(other);
  expect(prompt).toBe("Do you agree to tolerate F-1?");
  const agree = () => answerQuestion(other, { questionId, optionId: options[0].id, text: "I looked too." });
  expect(await tally([agree(), agree()])).toEqual({ ok: 2 });
  expect(await counts()).toEqual(TOLERATED);
  expect((await read()).tolerance).toMatchObject({
    firstBy: { name: "Auditor" },
    decidedBy: { name: "Second" },
    control: "VPN",
    selfChecked: false,
  });
  expect(await decisions()).toMatchObject([{ kind: "proposed" }, { kind: "granted", secondsId: first.id }]);
  expect(unwrap(await verifyLedger(auditor, { project })).intact).toBe(true);
});

test("two people agree to the shorter term, and a renewal takes two again", async () => {
  setClock("2027-01-01T00:00:00Z");
  const { auditor, other, findingId, tolerate, second, read, counts } = await start();
  unwrap(await tolerate(auditor, { expiresOn: "2027-02-01" }));
  expect(unwrap(await tolerate(other, { expiresOn: "2027-06-01" })).expiresOn).toBe("2027-02-01");

  unwrap(await tolerate(other, { expiresOn: "2027-03-01", reason: "Longer." }));
  expect(await read()).toMatchObject({ awaitsSecond: "tolerate", tolerance: { expiresOn: "2027-02-01" } });
  unwrap(await second(auditor));
  expect(await read()).toMatchObject({ awaitsSecond: null, tolerance: { expiresOn: "2027-03-01" } });

  unwrap(await tolerate(other, { expiresOn: "2027-04-01" }));
  unwrap(await revokeTolerance(auditor, { findingId, reason }));
  expect(await outcome(second(auditor))).toBe("no-second-awaited");
  expect(await counts()).toEqual(BLOCKING);
});

test("agreeing after the proposed last day makes a new proposal, not a tolerance", async () => {
  setClock("2027-01-01T00:00:00Z");
  const { auditor, other, tolerate, second, counts } = await start();
  unwrap(await tolerate(auditor, { expiresOn: "2027-01-02" }));
  setClock("2027-01-03T00:00:00Z");
  expect(unwrap(await second(other))).toMatchObject({ awaitsSecond: true, expiresOn: "2027-04-03" });
  expect(await counts()).toEqual(BLOCKING);
  unwrap(await second(auditor));
  expect(await counts()).toEqual(TOLERATED);
});

test("neither the requester nor the fixer is the second person, even after the first one withdrew", async () => {
  const { auditor, other, admin, engineer, findingId, request, tolerate, second, waits, addPerson, decisions } =
    await start();
  await request(findingId, reason, other);
  unwrap(await claimFix(admin, { findingId }));
  unwrap(await tolerate(auditor));
  expect(await outcome(second(other))).toBe("own-request");
  expect(await waits(other)).not.toContain("second");
  expect(await outcome(second(admin))).toBe("own-fix");
  expect(await outcome(second(engineer))).toBe("needs-role");

  unwrap(await withdrawToleranceRequest(auditor, { findingId }));
  expect(await outcome(tolerate(other))).toBe("own-request");
  unwrap(await tolerate(auditor));
  unwrap(await second(await addPerson(["auditor"]), "refuse"));
  expect((await decisions()).map(({ kind }) => kind)).toEqual(["proposed", "proposed", "refused"]);
});

test("a downgrade takes two, and so does everything after it", async () => {
  const { auditor, other, owner, engineer, tolerate, lower, refute, second, read, card, counts } = await start();
  const moved = { returnTo: { feature: "export", gate: 6 } };
  expect(unwrap(await lower(engineer, "low", moved))).toMatchObject({
    awaitsSecond: true,
    severity: "critical",
    ...moved,
  });
  expect((await card(auditor)).prompt).toBe("Do you agree to lower F-1 to Low?");
  expect(await outcome(lower(engineer))).toBe("own-proposal");
  for (const call of [lower(owner, "high"), refute(owner), tolerate(auditor)])
    expect(await outcome(call)).toBe("awaits-second");
  unwrap(await second(auditor));
  expect(await read()).toMatchObject({ severity: "low", awaitsSecond: null });

  unwrap(await tolerate(auditor));
  expect(await counts()).toEqual([[6, 1, 0]]);
  // The first person decided about a smaller risk.
  unwrap(await lower(owner, "high"));
  expect(await outcome(second(other))).toBe("no-second-awaited");
  expect(unwrap(await refute(owner))).toMatchObject({ status: "open", awaitsSecond: true });
});

test("a move that frees a gate takes two, and one to an earlier gate does not", async () => {
  const { project, auditor, other, owner, engineer, viewer, findingId, lower, second, read, card } = await start();
  const move = (by, feature, gate) => amendFinding(by, { findingId, returnTo: { feature, gate }, reason });
  const here = { feature: "export", gate: 8 };
  expect(unwrap(await move(engineer, "export", 17))).toMatchObject({ awaitsSecond: true, returnTo: here });
  unwrap(await second(auditor, "refuse"));
  const away = { returnTo: { feature: "photos", gate: 3 } };
  expect(await outcome(lower(engineer, "low", away))).toBe("one-motion-at-a-time");

  unwrap(await move(engineer, "photos", 3));
  expect(await read()).toMatchObject({ awaitsSecond: "move", returnTo: here });
  expect(await outcome(move(engineer, "photos", 3))).toBe("own-proposal");
  expect(await outcome(move(owner, "photos", 4))).toBe("awaits-second");
  const { entries } = unwrap(await readHistory(viewer, { project, finding: findingId }));
  expect(entries[0].sentence).toContain("proposed to move F-1 to gate 3 of #photos");
  const { id: questionId, prompt } = await card(other);
  expect(prompt).toBe("Do you agree to move F-1 to gate 3 of #photos?");
  unwrap(await answerQuestion(other, { questionId, optionId: "agree", text: "I looked too." }));
  expect(await read()).toMatchObject({ awaitsSecond: null, ...away });
  expect((await read()).history.at(-1).data).toMatchObject({ seconds: questionId });

  expect(unwrap(await move(engineer, "photos", 2))).toMatchObject({ awaitsSecond: false, returnTo: { gate: 2 } });
  expect(unwrap(await verifyLedger(viewer, { project })).intact).toBe(true);
});

test("a severity rises at once, while the move that came with it waits", async () => {
  const { auditor, other, engineer, lower, second, read } = await start();
  unwrap(await lower(auditor));
  unwrap(await second(other));
  unwrap(await lower(engineer, "high", { returnTo: { feature: "photos", gate: 8 } }));
  expect(await read()).toMatchObject({ severity: "high", awaitsSecond: "move", returnTo: { feature: "export" } });
  unwrap(await second(auditor));
  expect(await read()).toMatchObject({ severity: "high", returnTo: { feature: "photos" } });
});

test("a refutation can be refused, and a token counts as its owner and is never the second", async () => {
  const { auditor, owner, engineer, tokens, addToken, refute, second, read, counts } = await start();
  unwrap(await refute(tokens.check));
  expect(await outcome(refute(engineer))).toBe("own-proposal");
  expect(await outcome(refute(await addToken(auditor, "check")))).toBe("awaits-second");
  unwrap(await second(auditor, "refuse"));
  expect(await counts()).toEqual(BLOCKING);
  expect((await read()).history.map(({ kind }) => kind)).toEqual([
    "finding.filed",
    "finding.proposed",
    "finding.upheld",
  ]);

  unwrap(await refute(auditor));
  expect(unwrap(await refute(owner))).toMatchObject({ status: "refuted", selfChecked: false });
});

test("a CI token is no person, so two people must still agree", async () => {
  const { auditor, other, tokens, refute, second, read } = await start();
  unwrap(await refute(tokens.ci));
  expect(unwrap(await second(auditor)).awaitsSecond).toBe(true);
  expect(await outcome(second(auditor))).toBe("own-proposal");
  unwrap(await second(other));
  expect((await read()).status).toBe("refuted");
});

test("working alone, one person is enough and it is marked self-checked, but a token is not", async () => {
  const { auditor, addToken, tolerate, lower, refute, second, read } = await start({ workingAlone: true });
  expect(unwrap(await tolerate(auditor))).toMatchObject({ kind: "granted", selfChecked: true });
  unwrap(await lower(auditor));
  expect((await read()).history.at(-1)).toMatchObject({ kind: "finding.amended", data: { selfChecked: true } });
  expect(unwrap(await refute(await addToken(auditor, "check"))).awaitsSecond).toBe(true);
  unwrap(await second(auditor));
  expect(await read()).toMatchObject({ status: "refuted", selfChecked: true });
});

test("of many decided together, the critical ones wait and are asked one at a time", async () => {
  const { project, heistId, auditor, other, findingId, file, counts, card, second } = await start();
  const findingIds = [findingId, await file({ severity: "critical" }), await file()];
  unwrap(await tolerateFindings(auditor, { project, findingIds, reason }));
  expect(await counts()).toEqual([[8, 2, 1]]);
  expect(await db().question.count({ where: { heistId, audience: "auditors", status: "pending" } })).toBe(1);
  unwrap(await second(other));
  expect((await card(other)).prompt).toContain("F-2");
});

test("the database refuses one signature on a critical finding, a borrowed name, and a tolerance with no decision", async () => {
  const { auditor, other, heistId, findingId, tolerate, decisions } = await start();
  unwrap(await tolerate(auditor));
  const [{ id, position, ...proposal }] = await decisions();
  const answers = { create: { optionId: "tolerate", byId: auditor.id, byName: auditor.name, at: proposal.at } };
  const asked = {
    heistId,
    audience: "auditors",
    kind: "tolerance",
    status: "answered",
    createdAt: proposal.at,
    answers,
  };
  const { id: questionId } = await db().question.create({ data: asked });
  const grant = (more) =>
    db().toleranceDecision.create({ data: { ...proposal, kind: "granted", questionId, ...more } });
  await expect(grant({})).rejects.toThrow("needs a second person");
  await expect(grant({ secondsId: id })).rejects.toThrow("is someone else");
  await expect(grant({ secondsId: id, decidedById: other.id, decidedByName: other.name })).rejects.toThrow(
    "bears the name",
  );
  const change = (data) => db().finding.update({ where: { id: findingId }, data });
  await expect(change({ toleratedUntil: proposal.expiresAt })).rejects.toThrow("only by a decision");
  await expect(change({ severity: "low", everCritical: false })).rejects.toThrow("stays marked");
});

test.each(["disabled", "removed"])("the proposals of someone who is %s end, and others' stay", async (how) => {
  const s = await start();
  const { project, auditor, other } = s;
  const kept = await s.file({ severity: "critical" });
  unwrap(await s.tolerate(auditor));
  unwrap(await tolerateFinding(other, { findingId: kept, reason }));
  const userId = auditor.id;
  if (how === "disabled") unwrap(await changeAccount(s.admin, { userId, disabled: true }));
  else unwrap(await removeMember(s.owner, { project, userId }));

  expect(await outcome(s.second(other))).toBe("no-second-awaited");
  const { entries } = unwrap(await readHistory(s.viewer, { project, finding: s.findingId }));
  expect(entries[0].sentence).toMatch(/^The proposal about F-1 ended when \w+ disabled or removed its proposer/);
  expect((await s.card(await s.addPerson(["auditor"], "Third"))).prompt).toContain("F-2");
  expect(unwrap(await verifyLedger(s.viewer, { project })).intact).toBe(true);
});
