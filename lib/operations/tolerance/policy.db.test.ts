import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { setClock } from "@/test/set-clock";
import { amendFinding } from "../findings/amend-finding";
import { listWaiting } from "../home/list-waiting";
import { answerQuestion } from "../questions/answer-question";
import { readPolicy, setPolicy } from "./policy";
import { requestTolerance } from "./request-tolerance";
import { tolerateFinding } from "./tolerate-finding";
import { tolerateFindings } from "./tolerate-findings";

const reason = "Only staff can reach it.";

test("the policy names who decides, and the waiting request follows", async () => {
  const { project, owner, auditor, addToken, file, request } = await makeBoardScene();
  const findingId = await file();
  const answer = { questionId: await request(findingId), optionId: "tolerate", text: reason };
  const isAsked = async (by) => JSON.stringify(unwrap(await listWaiting(by, {}))).includes('"tolerance"');
  expect([await isAsked(owner), await isAsked(auditor)]).toEqual([false, true]);

  unwrap(await setPolicy(owner, { project, deciders: ["owner"] }));
  expect([await isAsked(owner), await isAsked(auditor)]).toEqual([true, false]);
  expect(await outcome(answerQuestion(auditor, answer))).toBe("needs-role");
  expect(await outcome(tolerateFinding(auditor, { findingId, reason }))).toBe("needs-role");
  expect(await outcome(tolerateFinding(await addToken(owner, "check"), { findingId, reason }))).toBe("needs-person");
  expect(unwrap(await answerQuestion(owner, answer)).decision.decidedBy.name).toBe("Owner");
});

test("a tighter policy governs later decisions, is in the ledger, and leaves earlier ones alone", async () => {
  setClock("2027-01-01T00:00:00Z");
  const { project, projectId, owner, engineer, auditor, file, counts, decisions } = await makeBoardScene();
  const [old, high, medium, low] = [
    await file(),
    await file(),
    await file({ severity: "medium" }),
    await file({ severity: "low" }),
  ];
  unwrap(await tolerateFinding(auditor, { findingId: old, reason, expiresOn: "2027-12-31" }));
  const before = await decisions();
  const from = unwrap(await readPolicy(engineer, { project }));
  const change = { project, twoPeople: ["high", "critical"], longestDays: { high: 7, medium: 30 } };
  const to = unwrap(await setPolicy(owner, change));
  unwrap(await setPolicy(owner, change));
  expect(to).toEqual({
    ...from,
    twoPeople: ["critical", "high"],
    longestDays: { ...from.longestDays, high: 7, medium: 30 },
  });
  const entries = await db().ledgerEntry.findMany({ where: { projectId, kind: "policy.changed" } });
  expect(entries).toMatchObject([{ by: { name: "Owner" }, data: { from, to } }]);
  expect([await decisions(), await counts()]).toEqual([before, [[8, 3, 1]]]);

  const tooLong = { findingId: medium, reason, expiresOn: "2027-02-01" };
  const refusal = { code: "expiry-too-far", values: { days: 30, limit: "2027-01-31" } };
  expect(await tolerateFinding(auditor, tooLong)).toMatchObject({ refusal });
  expect(await requestTolerance(engineer, tooLong)).toMatchObject({ refusal });
  expect(
    unwrap(await tolerateFindings(auditor, { project, findingIds: [high, medium, low], reason })).decisions,
  ).toMatchObject([
    { kind: "proposed", expiresOn: "2027-01-08" },
    { kind: "granted", expiresOn: "2027-01-31" },
    { kind: "granted", expiresOn: "2027-04-01" },
  ]);
  expect(unwrap(await amendFinding(owner, { findingId: old, severity: "low", reason })).awaitsSecond).toBe(true);
});

test("a policy cannot undo the rules", async () => {
  const { project, owner } = await makeBoardScene();
  const changes = [
    { twoPeople: ["high"] },
    { deciders: [] },
    { deciders: ["viewer"] },
    { longestDays: { low: 367 } },
    { longestDays: { low: 0 } },
  ];
  const ends = await Promise.all(changes.map((change) => outcome(setPolicy(owner, { project, ...change }))));
  expect(ends).toEqual(["critical-takes-two", "too-few", "not-one-of", "above-limit", "below-limit"]);
  const direct = db().project.update({ where: { slug: project }, data: { twoPeople: [] } });
  await expect(direct).rejects.toThrow("Project_two_people");
});
