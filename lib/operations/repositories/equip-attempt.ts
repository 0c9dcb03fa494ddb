import type { z } from "zod";
import { db } from "@/lib/db/client";
import { refuse, resultOf } from "@/lib/domain/refusal";
import type { Failure } from "@/lib/domain/runs/failure";
import { isErrandBrief, ROLE_SCHEMAS, type SeatBrief } from "@/lib/domain/runs/roles";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import type { Reader } from "@/lib/workspace/reader";
import type { Equipment } from "../errands/desk";
import { deskOf } from "../errands/errand-desks";
import { loadErrand } from "../errands/errand-rows";
import { openRunReader, READING_ROLES } from "./run-snapshot";

export interface Equipped extends Pick<Equipment, "tools" | "limits" | "byRules" | "release"> {
  brief: SeatBrief;
  schema: z.ZodType;
  reader: Reader | null;
}

type Run = { runId: string; brief: SeatBrief };

async function equip({ runId, brief }: Run): Promise<Equipped> {
  if (!isErrandBrief(brief)) {
    const reader = READING_ROLES.includes(brief.role) ? await openRunReader(runId) : null;
    return { brief, schema: ROLE_SCHEMAS[brief.role], reader };
  }
  const errand = (await loadErrand(db(), runId)) ?? refuse("not-found");
  const desk = deskOf(errand.role);
  const { sections, task, reader = null, ...rest } = await desk.equip(errand);
  return { ...rest, reader, schema: desk.schema(errand), brief: { ...brief, sections, task } };
}

/** A run's tools, and its brief with the commits named. No agent works blind because a fetch failed. */
export async function equipAttempt(run: Run): Promise<Equipped | { failure: Failure }> {
  const equipped = await resultOf(() => equip(run));
  if (!equipped.ok) {
    const { repository } = equipped.refusal.values;
    const detail = [repository, describeRefusal(equipped.refusal, run.brief.language)].filter(Boolean).join(": ");
    return {
      failure: { code: isErrandBrief(run.brief) && !repository ? "overtaken" : "repository-unavailable", detail },
    };
  }
  const { brief, reader } = equipped.value;
  const repositories = reader?.snapshot.map(({ name, branch, commit }) => ({ name, branch, commit }));
  return { ...equipped.value, brief: { ...brief, ...(repositories && { repositories }) } };
}
