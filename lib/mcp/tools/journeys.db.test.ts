import { writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { SEAT_ROLES } from "@/lib/domain/seats/seat";
import { cancelErrand } from "@/lib/operations/errands/cancel-errand";
import { setSeats } from "@/lib/operations/seats/set-seats";
import { makeGateScene } from "@/test/gate-scene";
import { startHeist } from "@/test/grilling";
import { agentWith, untilWaiting } from "@/test/mcp";
import { grillingScript } from "@/test/model-server/grilling-script";
import { DOSSIER } from "@/test/model-server/tool-library";
import { passingScript, ROUTE } from "@/test/model-server/verifier-script";
import { AGENT } from "@/test/seats";
import { makeVerifierScene } from "@/test/verifier-scene";
import { MOST_CHARACTERS } from "../reply";

const UNOPENED = { code: "required", next: expect.stringContaining("Call open_snapshot") };

async function agentsHeist(dossier = DOSSIER) {
  const g = await startHeist({}, { dossier });
  unwrap(
    await setSeats(g.don, { project: g.project, seats: Object.fromEntries(SEAT_ROLES.map((role) => [role, AGENT])) }),
  );
  await g.reply();
  return { ...g, agent: await agentWith(g.tokens.seat) };
}

test("a seat token carries a Grilling to its contract, and is then told to stop", async () => {
  const { agent, ...g } = await agentsHeist();
  const roles = new Set();
  for (;;) {
    const { runs, more } = await agent.call("wait_for_work", { seconds: 0 });
    if (!more) break;
    for (const { role } of runs) roles.add(role);
    await (runs[0] ? agent.fill(runs[0].runId, grillingScript()) : g.reply());
  }
  expect([...roles]).toEqual(["orchestrator", "proposer", "devils-advocate", "synthesizer", "drafter"]);
  expect(await g.heist()).toMatchObject({ phase: "build" });
});

test("a long brief comes whole in parts, and a broken result comes back with its problems", async () => {
  const dossier = `${DOSSIER}\n\n${"A line of notes.\n".repeat(2000)}${"𠮷".repeat(30_000)}`;
  const { agent, liveRun } = await agentsHeist(dossier);
  const { address, parts, request } = await agent.claim((await liveRun()).id);
  expect(request.dossier).toBe(dossier);
  expect(parts.filter((part) => part.length > MOST_CHARACTERS || !part.isWellFormed())).toEqual([]);
  expect(await agent.refusal("claim_brief", { ...address, part: 99 })).toMatchObject({ code: "above-limit" });

  const output = await grillingScript()(request);
  const broken = await agent.refusal("return_result", { ...address, output: { ...output, settled: "none" } });
  expect(broken).toMatchObject({ code: "sent-back", problems: [{ path: "settled" }] });
  expect(await agent.call("return_result", { ...address, output: JSON.stringify(output) })).toMatchObject({
    accepted: true,
  });
  expect(await agent.refusal("return_result", { ...address, output })).toMatchObject({ code: "already-accepted" });
});

test("an implementer and a checker take a gate through a return, and the writer can check none of it", async () => {
  const { tokens, colleague, addToken, passThrough, states, projectId } = await makeGateScene();
  await passThrough(2);
  const [writer, own] = [await agentWith(tokens.implement), await agentWith(tokens.check)];
  const checker = await agentWith(await addToken(colleague, "check"));
  const at = { feature: "export", gate: 3 };
  const seen = { ...at, met: true, evidence: "Read it." };

  expect((await writer.call("wait_for_work")).work).toMatchObject([{ ...at, step: "submit" }]);
  const { gates } = await writer.call("read_feature", at);
  expect(gates[2]).toMatchObject({ state: "open", condition: expect.stringContaining("tables") });
  expect(await writer.call("set_branch", { ...at, branch: "export" })).toMatchObject({ branch: "export" });
  const checking = checker.call("wait_for_work");
  await untilWaiting(1);
  await writer.call("submit_gate", at);
  expect((await checking).work).toMatchObject([{ ...at, step: "check" }]);
  expect(await own.call("wait_for_work", { seconds: 0 })).toMatchObject({ work: [], more: false });
  const { submissionIds } = await checker.call("open_snapshot", at);
  expect(await own.refusal("give_verdict", { ...seen, submissionIds })).toMatchObject({ code: "own-work" });

  await writer.call("submit_gate", at);
  expect(await checker.refusal("give_verdict", { ...seen, submissionIds })).toMatchObject({ code: "stale-submission" });
  expect(await checker.refusal("give_verdict", seen)).toMatchObject({ ...UNOPENED, field: "submissionIds" });
  await checker.call("give_verdict", {
    ...seen,
    ...(await checker.call("open_snapshot", at)),
    met: false,
    title: "No table",
  });
  expect((await writer.call("wait_for_work")).work).toMatchObject([{ ...at, step: "fix" }]);
  expect((await writer.call("read_feature", at)).findings).toMatchObject([{ key: "F-1", title: "No table" }]);

  await writer.call("request_tolerance", { finding: "F-1", reason: "It comes next week." });
  expect(await db().toleranceDecision.count({ where: { projectId } })).toBe(0);
  await writer.call("claim_fix", { finding: "F-1", note: "Added it." });
  const ruling = { finding: "F-1", status: "resolved", reason: "It is there." };
  expect(await own.refusal("judge_finding", ruling)).toMatchObject({ code: expect.stringMatching(/^own-/) });
  expect((await checker.call("wait_for_work")).work).toMatchObject([{ step: "recheck" }]);
  await checker.call("judge_finding", ruling);
  await writer.call("submit_gate", at);
  await checker.call("give_verdict", { ...seen, ...(await checker.call("open_snapshot", at)) });
  expect((await states()).slice(0, 4)).toBe("PPPo");
});

test("a checker reads one fixed snapshot, is refused once the code moves, and audits from the verifier's seat", async () => {
  const s = await makeVerifierScene({ ".env": "KEY=hidden\n" });
  await s.seat(AGENT);
  const agent = await agentWith(await s.addToken(s.colleague, "check"));
  const at = { feature: "orders", gate: 3, through: 7 };
  const { snapshot, submissionIds, changes } = await agent.call("open_snapshot", at);
  expect(changes).toContainEqual({ path: "shop/app.js", change: "modified" });
  s.shop.commit({ "later.js": "export const later = 1;\n" });

  expect(await agent.call("read_file", { snapshot, path: ROUTE.path })).toContain(ROUTE.quote);
  expect(await agent.call("search_files", { snapshot, query: "const later" })).toBe("Nothing matches.");
  expect(await agent.call("read_file", { snapshot, path: "shop/.env" })).toContain("is withheld");
  expect(await agent.refusal("list_files", { snapshot: "shop@HEAD" })).toMatchObject({ code: "unknown-snapshot" });
  const stranger = await agentWith((await makeGateScene()).tokens.check);
  expect(await stranger.refusal("list_files", { snapshot })).toMatchObject({ code: "unknown-snapshot" });

  const verdict = { ...at, submissionIds, met: true, evidence: "Read it." };
  for (const unread of [verdict, { ...verdict, snapshot: null }]) {
    expect(await agent.refusal("give_verdict", unread)).toMatchObject({ ...UNOPENED, field: "snapshot" });
  }
  expect(await agent.refusal("give_verdict", { ...verdict, snapshot })).toMatchObject({ code: "stale-snapshot" });
  s.shop.git("rm", ".env");
  s.shop.commit({ "later.js": "export const later = 2;\n" });
  writeFileSync(`${s.shop.path}/uncommitted.js`, "export const draft = 1;\n");
  await agent.call("give_verdict", { ...verdict, snapshot: (await agent.call("open_snapshot", at)).snapshot });

  expect((await agent.call("wait_for_work")).work).toMatchObject([{ gate: 8, todo: "Call send_verifier." }]);
  const first = await agent.call("send_verifier", { feature: "orders", gate: 8 });
  unwrap(await cancelErrand(s.owner, { runId: first.runId }));
  expect(await agent.call("wait_for_work", { seconds: 0 })).toMatchObject({ work: [], more: false });
  const { runId } = await agent.call("send_verifier", { feature: "orders", gate: 8 });
  expect(await agent.call("wait_for_work")).toMatchObject({ runs: [{ runId, role: "verifier" }], work: [] });
  expect(await agent.call("list_files", (await agent.claim(runId)).address)).toContain("shop/");
  await agent.fill(runId, passingScript);
  expect(await s.states()).toBe("PPPPPPPPo");
});

test("a ruling on a finding names the code that was read", async () => {
  const s = await makeVerifierScene();
  const [writer, checker] = [
    await agentWith(s.tokens.implement),
    await agentWith(await s.addToken(s.colleague, "check")),
  ];
  const at = { feature: "orders", gate: 3 };
  await checker.call("file_finding", { title: "No index", severity: "low", evidence: "Seen.", returnTo: at });
  await writer.call("claim_fix", { finding: "F-1" });
  const { snapshot } = await checker.call("open_snapshot", at);
  s.shop.commit({ "later.js": "export const later = 1;\n" });

  const ruling = { finding: "F-1", status: "resolved", reason: "It is there." };
  expect(await checker.refusal("judge_finding", ruling)).toMatchObject({ ...UNOPENED, field: "snapshot" });
  expect(await checker.refusal("judge_finding", { ...ruling, snapshot })).toMatchObject({ code: "stale-snapshot" });
  await checker.call("judge_finding", { ...ruling, snapshot: (await checker.call("open_snapshot", at)).snapshot });
  expect(await s.findings()).toMatchObject([{ status: "resolved" }]);
});

test("a tool that starts a model counts against the tokens' allowance", async () => {
  const s = await makeVerifierScene();
  vi.stubEnv("SEKISHO_MODEL_STARTS_PER_MINUTE", "1");
  const agent = await agentWith(await s.addToken(s.colleague, "check"));
  const endsAt = new Date(Date.now() + 3_600_000);
  await db().rateCount.create({ data: { key: `model tokens of ${s.colleague.id}`, count: 1, endsAt } });
  const refusal = await agent.refusal("send_verifier", { feature: "orders", gate: 3 });
  vi.unstubAllEnvs();
  expect(refusal).toMatchObject({ code: "too-many-model-calls" });
  expect(await s.live()).toBeNull();
});
