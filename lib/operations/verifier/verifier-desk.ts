import { db } from "@/lib/db/client";
import type { Errand } from "@/lib/domain/runs/errand";
import type { StoredTrace } from "@/lib/domain/runs/run-record";
import type { Check } from "@/lib/domain/verifier/check";
import type { Desk } from "../errands/desk";
import { auditDesk } from "./audit-desk";
import { fixesDesk } from "./fixes-desk";
import { gatesDesk } from "./gates-desk";

const BY_TASK: Record<Check["task"], Desk<Check>> = { gates: gatesDesk, fixes: fixesDesk, audit: auditDesk };
const deskFor = ({ subject }: Errand<Check>) => BY_TASK[subject.task];

async function hasOverstepped(runId: string): Promise<boolean> {
  const attempts = await db().runAttempt.findMany({ where: { runId, claimId: null }, select: { trace: true } });
  return attempts.some(({ trace }) => (trace as StoredTrace | null)?.toolCalls.some(({ tool }) => tool === null));
}

/** No task adds a tool, so the verifier can only read. One that tried for more may think it has mended what it judges. */
export const verifierDesk: Desk<Check> = {
  schema: (errand) => deskFor(errand).schema(errand),
  equip: (errand) => deskFor(errand).equip(errand),
  async check(errand, output) {
    if (await hasOverstepped(errand.id)) return { code: "overstepped", detail: null };
    return (await deskFor(errand).check?.(errand, output)) ?? [];
  },
  accepting: (errand, output) => deskFor(errand).accepting(errand, output),
  givenUp: async (writing, errand, failure) => deskFor(errand).givenUp?.(writing, errand, failure),
};
