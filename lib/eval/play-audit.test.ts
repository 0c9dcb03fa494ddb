import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { modelSeat } from "@/lib/agents/model-seat";
import { parseSkill } from "@/lib/domain/audit/skill";
import { startModelServer } from "@/test/model-server/model-server";
import { auditReply, LEAK } from "@/test/model-server/verifier-script";
import { AUDIT_CASES } from "./cases/audits";
import { playAudit, writeAuditReport } from "./play-audit";

const SKILL = readFileSync("prompts/skills/security-audit.md", "utf8");
const [FLAWED, CLEAN] = AUDIT_CASES;

async function play(one, reply) {
  const server = await startModelServer({ reply });
  onTestFinished(server.close);
  const score = await playAudit(one, modelSeat(server.choice("openai")), SKILL);
  expect(server.requests[0].message).not.toContain(one.name);
  return score;
}

const flagging = (quote) => ({ result: "findings", findings: [{ ...LEAK, path: "shop/routes.js", quote }] });

test("every defect is planted once, under a check of the skill, and is not in the clean twin", () => {
  const ids = parseSkill(SKILL).checks.map(({ id }) => id);
  for (const [index, { files, planted }] of AUDIT_CASES.entries()) {
    for (const { check, path, line } of planted) {
      expect(ids).toContain(check);
      expect(files[path].split(line)).toHaveLength(2);
      expect(AUDIT_CASES[index + 1].files[path]).not.toContain(line);
    }
  }
});

test("recall counts planted defects, and any other finding is a false alarm", async () => {
  const noise = { cookies: flagging("export const routes"), cors: { result: "unsure" } };
  const flawed = await play(FLAWED, (request) =>
    auditReply(request, { ...noise, authentication: flagging('WHERE id = $1", [params.id]') }),
  );
  const clean = await play(CLEAN, (request) => auditReply(request, noise));
  const failed = await play(FLAWED, () => ({ fault: "bad-key" }));

  expect(flawed).toMatchObject({ recall: [1, 2], falseAlarms: 1, undecided: 1, failure: null });
  expect(failed).toMatchObject({ recall: [0, 2], failure: "key-refused" });
  const report = writeAuditReport([flawed, clean, failed]);
  expect(report).toMatch(/^All +1\/4 \(25%\) +2 /m);
  expect(report).toContain("Clean cases with a false alarm: 1/1");
});
