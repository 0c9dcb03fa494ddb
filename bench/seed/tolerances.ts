import { randomUUID } from "node:crypto";
import { addDays, dayIn } from "@/lib/domain/tolerance/expiry";
import { rankOf } from "@/lib/operations/tolerance/request-queue";
import type { SeededFinding } from "./findings";
import { insertRows } from "./insert-rows";
import type { Scribe } from "./scribe";
import { pick, prose } from "./words";

/** Grants a tolerance for each, as an auditor does on the board: a question, its answer and the decision. */
export async function tolerate(scribe: Scribe, findings: SeededFinding[], terms: number[]) {
  const { tx, now, projectId, heistId, auditor, record } = scribe;
  const grants = findings.map(({ id: findingId, facts, returnTo }) => {
    const [id, questionId, reason] = [randomUUID(), randomUUID(), prose(facts.number + 5, 2)];
    const expiresOn = addDays(dayIn("UTC", now), pick(terms, facts.number));
    const data = { decisionId: id, questionId, request: null, reason, control: null, expiresOn, selfChecked: false };
    record(auditor.by, { kind: "tolerance.granted", subjectId: findingId, data });
    const asked = { heistId, audience: "auditors", kind: "tolerance", status: "answered", createdAt: now };
    return {
      question: { id: questionId, ...asked, rank: rankOf(facts.severity) },
      answer: { questionId, optionId: "tolerate", text: reason, byId: auditor.id, byName: auditor.name, at: now },
      decision: {
        ...{ id, projectId, findingId, kind: "granted", questionId, reason, at: now },
        ...{ decidedById: auditor.id, decidedByName: auditor.name, decidedByEmail: auditor.email },
        ...{ findingThen: { ...facts, returnTo, status: "open" } },
        ...{ expiresOn, expiresAt: new Date(addDays(expiresOn, 1)) },
      },
    };
  });
  const column = <K extends keyof (typeof grants)[number]>(key: K) => grants.map((grant) => grant[key]);
  await insertRows(tx, "Question", column("question"));
  await insertRows(tx, "Answer", column("answer"));
  await insertRows(tx, "ToleranceDecision", column("decision"));
  await tx.$executeRaw`
    UPDATE "Finding" f SET "toleratedUntil" = g."expiresAt" FROM "ToleranceDecision" g
    WHERE g."id" = ANY(${column("decision").map(({ id }) => id)}) AND f."id" = g."findingId"`;
}
