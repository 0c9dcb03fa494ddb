import { db } from "@/lib/db/client";
import type { Writing } from "@/lib/db/transact";
import { type Problem, shapeProblems } from "@/lib/domain/problem";
import { refuse } from "@/lib/domain/refusal";
import type { Failure } from "@/lib/domain/runs/failure";
import { checkAny, isErrandBrief } from "@/lib/domain/runs/roles";
import { sha256 } from "@/lib/domain/sha256";
import { deskOf } from "../errands/errand-desks";
import { closeErrand, loadErrand } from "../errands/errand-rows";
import { withCitedFiles } from "../repositories/cited-files";
import type { Attempt } from "./begin-attempt";
import { accepting } from "./desks";
import type { LockedRun } from "./lock-run";

export type Judged =
  { problems: Problem[]; accept?: (writing: Writing, locked: LockedRun) => Promise<void> } | { failure: Failure };

async function judgeErrand(runId: string, raw: unknown, outputHash: string): Promise<Judged> {
  const errand = (await loadErrand(db(), runId)) ?? refuse("not-found");
  const desk = deskOf(errand.role);
  const parsed = desk.schema(errand).safeParse(raw);
  if (!parsed.success) return { problems: shapeProblems(parsed.error) };
  const problems = (await desk.check?.(errand, parsed.data)) ?? [];
  if (!Array.isArray(problems)) return { failure: problems };
  if (problems.length > 0) return { problems };
  const write = await desk.accepting(errand, parsed.data);
  return {
    problems,
    async accept(writing) {
      // It is closed last, with what the desk keeps. Until then it steps out of its slot, so that a follow-up can start.
      await writing.tx.agentRun.updateMany({ where: { id: runId }, data: { slot: runId } });
      await closeErrand(writing, errand, { status: "accepted", output: await write(writing), outputHash });
    },
  };
}

/** The rules that an output breaks, and how to accept it. It runs before the transaction, so it may be slow. */
export async function judgeOutput({ runId, brief }: Attempt, raw: unknown): Promise<Judged> {
  const outputHash = sha256(JSON.stringify(raw) ?? "");
  if (isErrandBrief(brief)) return judgeErrand(runId, raw, outputHash);
  const { output, problems } = checkAny(await withCitedFiles(brief, runId, raw), raw);
  if (!output) return { problems };
  const command = await accepting(brief, runId, output, outputHash);
  return { problems, accept: (_, locked) => locked.apply(command) };
}
