import { resultOf } from "@/lib/domain/refusal";
import type { Failure } from "@/lib/domain/runs/failure";
import type { AnyBrief } from "@/lib/domain/runs/roles";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import type { Reader } from "@/lib/workspace/reader";
import { openRunReader } from "./run-snapshot";

export type Equipped = { brief: AnyBrief; reader: Reader | null } | { failure: Failure };

/** A run's reader, and its brief with the commits named. No agent works blind because a fetch failed. */
export async function equipAttempt({ runId, brief }: { runId: string; brief: AnyBrief }): Promise<Equipped> {
  const opened = await resultOf(() => openRunReader(runId));
  if (!opened.ok) {
    const words = [opened.refusal.values.repository, describeRefusal(opened.refusal, brief.language)];
    return { failure: { code: "repository-unavailable", detail: words.filter(Boolean).join(": ") } };
  }
  const reader = opened.value;
  const repositories = reader?.snapshot.map(({ name, branch, commit }) => ({ name, branch, commit }));
  return { reader, brief: { ...brief, ...(repositories && { repositories }) } };
}
