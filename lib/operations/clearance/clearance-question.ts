import { z } from "zod";
import { snapshot } from "@/lib/db/transact";
import { type Blocker, checkAsk } from "@/lib/domain/gates/clearance";
import { GivenGate } from "@/lib/domain/gates/gate-input";
import { maybe, orElse } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { describeBlocker } from "@/lib/i18n/describe-blocker";
import { translator } from "@/lib/i18n/translator";
import { featureSnapshot } from "../audit/feature-snapshot";
import type { Reading } from "../operation";
import { ReadingLanguage } from "../skills/skill";
import type { blockingFindings } from "./blocking-findings";
import { committed, placeCommit } from "./compare-code";

export const Question = z.object({
  findings: orElse(z.union([z.boolean(), z.stringbool()]), false),
  through: maybe(GivenGate),
  /** Left out, it is the head of the branch. */
  commit: maybe(z.string()),
  language: ReadingLanguage,
});

export function askedBy({ actor, project }: Reading, { commit, language, ...ask }: z.output<typeof Question>) {
  checkAsk(ask);
  if (commit !== undefined && !/^[0-9a-f]{7,64}$/i.test(commit)) refuse("not-a-commit", { field: "commit" });
  const { findings, through } = ask;
  return { actor, project, findings, through, commit: commit?.toLowerCase() ?? null, language };
}
export type Asked = ReturnType<typeof askedBy>;

/** The records are read after the fetch, since that can lapse a tolerance or make gate 8 apply again. */
export const afterFetch = <T>({ actor, project }: Asked, read: (reading: Reading) => Promise<T>) =>
  snapshot((tx) => read({ tx, now: new Date(), actor, project }));

export function answer(
  asked: Asked,
  code: Snapshot,
  found: Awaited<ReturnType<typeof blockingFindings>>,
  others: Blocker[],
) {
  const t = translator(asked.language ?? asked.project.language);
  const blockers: Blocker[] = others.filter((blocker) => blocker.code !== "findings");
  if (found.count > 0) blockers.push({ code: "findings", count: found.count });
  return {
    clear: others.length === 0 && found.count === 0,
    asked: { findings: asked.findings, through: asked.through ?? null, commit: asked.commit },
    code: code.map(({ name, branch, commit }) => ({ repository: name, branch, commit })),
    blockers: blockers.map((blocker) => ({ ...blocker, message: describeBlocker(t, blocker) })),
    findings: found.findings,
    findingCount: found.count,
  };
}

export const fetchedCode = async (featureId: string, commit: string | null) =>
  placeCommit(committed(await featureSnapshot(featureId)), commit);
