import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { LANGUAGES } from "@/lib/domain/language";
import { unwrap } from "@/lib/domain/refusal";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome, tally } from "@/test/outcome";
import { amendFinding } from "./amend-finding";
import { claimFix } from "./claim-fix";
import { fileFinding } from "./file-finding";
import { judgeFinding } from "./judge-finding";
import { readFinding } from "./read-finding";

const facts = { title: "It leaks", severity: "high", evidence: "Seen twice." };
const returnTo = { feature: "export", gate: 8 };
const judge = (caller, findingId, status = "resolved") =>
  judgeFinding(caller, { findingId, status, reason: "Checked." });

describe("filing", () => {
  test("a finding may return to another feature than the one under review", async () => {
    const { project, tokens, viewer } = await makeBoardScene();
    const where = { path: "api/export.ts", line: 41, foundIn: "#photos" };
    const { id, key } = unwrap(await fileFinding(tokens.ci, { project, ...facts, ...where, returnTo }));
    expect(unwrap(await readFinding(viewer, { findingId: id }))).toMatchObject({
      ...{ ...facts, key, returnTo, status: "open", source: "api", foundIn: "photos", location: "api/export.ts:41" },
      history: [{ kind: "finding.filed", by: { kind: "token", name: "CI" } }],
    });
  });

  test("bad input is refused with its field, in both languages, and uses up no number", async () => {
    const { project, engineer } = await makeBoardScene();
    const cases = [
      [{ returnTo: undefined }, "needs-return-gate", "returnTo"],
      [{ returnTo: null }, "needs-return-gate", "returnTo"],
      [{ returnTo: { feature: "export" } }, "needs-return-gate", "returnTo"],
      [{ returnTo: { feature: " ", gate: 8 } }, "needs-return-gate", "returnTo"],
      [{ returnTo: "#export 8" }, "wrong-type", "returnTo"],
      [{ returnTo: { ...returnTo, gate: 0 } }, "below-limit", "returnTo.gate"],
      [{ returnTo: { ...returnTo, gate: 19 } }, "above-limit", "returnTo.gate"],
      [{ returnTo: { ...returnTo, gate: 7.5 } }, "wrong-type", "returnTo.gate"],
      [{ returnTo: { ...returnTo, feature: "nowhere" } }, "no-such-feature", "returnTo"],
      [{ foundIn: "nowhere" }, "no-such-feature", "foundIn"],
      [{ severity: "urgent" }, "not-one-of", "severity"],
      [{ evidence: " \n" }, "required", "evidence"],
      [{ evidence: "x".repeat(20_001) }, "too-large", "evidence"],
      [{ title: "a\0b" }, "not-text", "title"],
      [{ line: 3 }, "required", "path"],
    ];
    for (const [change, code, field] of cases) {
      const { refusal } = await fileFinding(engineer, { project, ...facts, returnTo, ...change });
      expect([change, refusal?.code, refusal?.values.field]).toEqual([change, code, field]);
      for (const language of LANGUAGES) expect(describeRefusal(refusal, language)).not.toContain("refusals.");
    }
    const { returnTo: _, ...without } = { project, ...facts, returnTo };
    expect(await outcome(fileFinding(engineer, without))).toBe("needs-return-gate");
    expect(unwrap(await fileFinding(engineer, { project, ...facts, returnTo })).key).toBe("F-1");
  });

  test("twenty at once are numbered 1 to 20", async () => {
    const { projectId, file, counts } = await makeBoardScene();
    await Promise.all(Array.from({ length: 20 }, (_, index) => file({ gate: 1 + (index % 2) })));
    const rows = await db().finding.findMany({ where: { projectId }, orderBy: { number: "asc" } });
    expect(rows.map(({ number }) => number)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
    expect(await counts()).toEqual([
      [1, 10, 0],
      [2, 10, 0],
    ]);
  });

  test("the database itself refuses a finding with no return gate", async () => {
    const { file } = await makeBoardScene();
    const id = await file();
    const copy = (change) => db().$executeRaw`
      INSERT INTO "Finding"
      SELECT (jsonb_populate_record(f, ${JSON.stringify({ id: "copy", number: 2, ...change })}::jsonb)).*
      FROM "Finding" f WHERE "id" = ${id}`;
    await expect(copy({ returnGate: null })).rejects.toThrow(/"returnGate".*not-null/);
    await expect(copy({ returnFeatureId: null })).rejects.toThrow(/"returnFeatureId".*not-null/);
    await expect(copy({ returnGate: 19 })).rejects.toThrow(/Finding_return_gate/);
    expect(await copy({})).toBe(1);
  });
});

describe("a fix", () => {
  test("blocks until it is resolved, and can be sent back", async () => {
    const { engineer, auditor, file, counts } = await makeBoardScene();
    const findingId = await file();
    expect(await outcome(judge(auditor, findingId))).toBe("no-fix-claimed");
    unwrap(await claimFix(engineer, { findingId, note: "Checks the team now." }));
    expect(await counts()).toEqual([[8, 1, 0]]);
    unwrap(await judge(auditor, findingId, "open"));
    unwrap(await claimFix(engineer, { findingId }));
    expect(unwrap(await judge(auditor, findingId))).toMatchObject({ status: "resolved", selfChecked: false });
    expect(await counts()).toEqual([]);
    expect(await outcome(claimFix(engineer, { findingId }))).toBe("finding-closed");

    const { history } = unwrap(await readFinding(auditor, { findingId }));
    expect(history.map(({ kind, by }) => `${by.name} ${kind}`)).toEqual([
      "Owner finding.filed",
      "Engineer finding.fix-claimed",
      "Auditor finding.reopened",
      "Engineer finding.fix-claimed",
      "Auditor finding.resolved",
    ]);
  });

  test("is never judged by its writer, in person or by token, even after another's claim", async () => {
    const { owner, engineer, tokens, file } = await makeBoardScene();
    const findingId = await file();
    unwrap(await claimFix(tokens.implement, { findingId }));
    unwrap(await judge(engineer, findingId, "open"));
    unwrap(await claimFix(owner, { findingId }));
    for (const writer of [engineer, tokens.check, owner]) {
      for (const status of ["resolved", "refuted"])
        expect(await outcome(judge(writer, findingId, status))).toBe("own-fix");
    }
    const { moves } = unwrap(await readFinding(engineer, { findingId }));
    expect(moves.find(({ move }) => move === "resolve").obstacle.code).toBe("own-fix");
    expect(unwrap(await judge(tokens.ci, findingId)).selfChecked).toBe(false);
  });

  test("is marked self-checked when someone working alone resolves their own", async () => {
    const { engineer, tokens, file } = await makeBoardScene({ workingAlone: true });
    for (const [writer, checker] of [
      [engineer, engineer],
      [tokens.implement, tokens.check],
    ]) {
      const findingId = await file();
      unwrap(await claimFix(writer, { findingId }));
      unwrap(await judge(checker, findingId));
      expect(unwrap(await readFinding(engineer, { findingId })).selfChecked).toBe(true);
    }
  });

  test("claimed or judged by many at once counts once", async () => {
    const { engineer, auditor, file } = await makeBoardScene();
    const findingId = await file();
    const tenTimes = (call) => tally(Array.from({ length: 10 }, call));
    expect(await tenTimes(() => claimFix(engineer, { findingId }))).toEqual({ ok: 1, "fix-already-claimed": 9 });
    expect(await tenTimes(() => judge(auditor, findingId))).toEqual({ ok: 1, "finding-closed": 9 });
  });
});

test("the return gate and the severity change only with a reason, and it stays on record that it was critical", async () => {
  const { auditor, file, counts } = await makeBoardScene();
  const findingId = await file();
  const amend = (change) => amendFinding(auditor, { findingId, reason: "The cause is the schema.", ...change });
  const to = { severity: "critical", returnTo: { feature: "photos", gate: 3 } };
  expect(await outcome(amend({ ...to, reason: "" }))).toBe("required");
  expect(await outcome(amend({ returnTo }))).toBe("nothing-amended");
  expect(await outcome(amend({ returnTo: null }))).toBe("nothing-amended");
  expect(await outcome(amend({ returnTo: { ...returnTo, gate: null } }))).toBe("needs-return-gate");
  unwrap(await amend(to));
  unwrap(await amend({ severity: "low" }));

  expect(await counts()).toEqual([[3, 1, 0]]);
  expect(unwrap(await readFinding(auditor, { findingId })).history[1].data).toMatchObject({ from: { returnTo }, to });
  expect(await db().finding.findUnique({ where: { id: findingId } })).toMatchObject({ everCritical: true });
});
