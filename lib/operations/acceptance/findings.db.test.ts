import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { amendFinding } from "../findings/amend-finding";
import { judgeFinding } from "../findings/judge-finding";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { fileFindings } from "./findings";
import { asAgent } from "./locked-run";

vi.setConfig({ testTimeout: 180_000 });

const DEFECT = {
  ...{ title: "The total is wrong", severity: "low", evidence: "2 and 2 gave 5." },
  ...{ feature: "sum", gate: 6, path: null, screenshots: [] },
};
const LABEL = { rule: "label", impact: "critical", help: "Label it", helpUrl: "help", path: "/sum", role: null };

async function scene() {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const runId = await s.start("sum");
  const rows = () => db().finding.findMany({ where: { projectId: s.projectId }, orderBy: { number: "asc" } });
  const at = async (number) => ({ findingId: (await rows())[number - 1].id, reason: "Looked at it." });

  /** What the result is filed as, such as "1 blocks". */
  async function file(step, result) {
    const filed = await asAgent(runId, (context, run) => fileFindings(context, run, step, result));
    const ids = (await rows()).map(({ id }) => id);
    return filed.map(({ id, blocks }) => `${ids.indexOf(id) + 1} ${blocks ? "blocks" : "passes"}`);
  }
  return {
    ...{ ...s, runId, rows, at },
    says: (...changes) => file("review", { answers: [{ findings: changes.map((more) => ({ ...DEFECT, ...more })) }] }),
    axe: (...targets) => file("axe", { axe: [{ ...LABEL, targets }] }),
    tolerate: async (number) => unwrap(await tolerateFinding(s.admin, await at(number))),
  };
}

test("defects that share a title are each filed, and none inherits another's tolerance", async () => {
  const s = await scene();
  expect(await s.says({ path: "a.js" }, { path: "b.js", gate: 3 })).toEqual(["1 blocks", "2 blocks"]);
  await s.tolerate(1);
  expect(await s.says({ path: "c.js" }, { path: "a.js", gate: 8 })).toEqual(["3 blocks", "4 blocks"]);
  expect(await s.says({ path: "a.js", evidence: "In other words." })).toEqual(["1 passes"]);
});

test("each known finding is matched once, and where that is in doubt no tolerance carries over", async () => {
  const s = await scene();
  expect(await s.says({}, {})).toEqual(["1 blocks"]);
  await s.tolerate(1);
  expect(await s.says({ evidence: "One." }, { evidence: "Another." })).toEqual(["2 blocks", "3 blocks"]);
  expect(await s.says({ evidence: "Which?" }, {})).toEqual(["2 blocks", "1 passes"]);
  expect(await s.says({ evidence: "Which?" })).toEqual(["2 blocks"]);
});

test("a checker's amendment stands, and a severity above all before it ends a tolerance", async () => {
  const s = await scene();
  await s.says({ severity: "medium" });
  unwrap(await amendFinding(s.auditor, { ...(await s.at(1)), severity: "low", returnTo: { feature: "sum", gate: 3 } }));
  await s.tolerate(1);
  expect(await s.says({ severity: "medium" })).toEqual(["1 passes"]);
  expect(await s.says({ severity: "high" })).toEqual(["1 blocks"]);
  expect(await s.rows()).toMatchObject([{ severity: "high", returnGate: 3, toleratedUntil: null }]);
});

test("a resolved finding that a checker attests again reopens, and holds its gate", async () => {
  const s = await scene();
  const found = { S1: { result: "findings", findings: [DEFECT] } };
  await s.mend((await s.finish(s.runId, found)).steps[3].findings[0]);
  const again = await s.finish(await s.start("sum"), found);
  expect([again.verdict, await s.rows()]).toMatchObject(["failed", [{ number: 1, status: "open" }]]);
  expect((await s.gates("sum"))[5].state).toBe("returned");
  const where = { projectId: s.projectId, kind: "finding.reopened" };
  expect(await db().ledgerEntry.findMany({ where })).toMatchObject([
    { data: { reason: expect.stringContaining("run 2") } },
  ]);
});

test("what was decided about a violation covers only the elements that it lists", async () => {
  const s = await scene();
  expect(await s.axe("#a", "#b")).toEqual(["1 blocks"]);
  unwrap(await judgeFinding(s.auditor, { ...(await s.at(1)), status: "refuted" }));
  expect(await s.axe("#b", "#c")).toEqual(["1 passes", "2 blocks"]);
  await s.tolerate(2);
  expect(await s.axe("#a", "#c", "#d")).toEqual(["1 passes", "2 passes", "3 blocks"]);
});
