import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { loadHeist } from "@/lib/db/load-heist";
import { may } from "@/lib/domain/access";
import { buildTimeline, type Logged, type Speaker, TIMELINE_KINDS } from "@/lib/domain/conversation/timeline";
import { turnOf } from "@/lib/domain/conversation/turn";
import type { JsonObject } from "@/lib/domain/json";
import { LANGUAGES } from "@/lib/domain/language";
import { isLive } from "@/lib/domain/runs/run-state";
import type { Signature } from "@/lib/domain/signature";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { query } from "../operation";
import { loadAdvice } from "../questions/load-advice";
import { readProgress } from "../runs/read-progress";
import { heldInPersonBy } from "../seats/standing";
import { pendingRequest } from "../tolerance/pending-request";
import { findHeistId, HeistAddress } from "./find-heist";

async function readLogged(tx: Tx, heistId: string): Promise<Logged[]> {
  const entries = await tx.ledgerEntry.findMany({
    where: { heistId, kind: { in: TIMELINE_KINDS } },
    select: { sequence: true, at: true, kind: true, by: true, subjectId: true, data: true },
    orderBy: { sequence: "asc" },
  });
  return entries.map(({ by, data, ...entry }) => ({
    ...entry,
    byName: (by as Signature).name,
    data: data as JsonObject,
  }));
}

export const readConversation = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({ language: z.enum(LANGUAGES).optional() }),
  async run(reading, input) {
    const { tx, actor } = reading;
    const id = await findHeistId(reading, input.heist);
    const heist = await loadHeist(tx, id, "all");
    const { title, don, runs } = await tx.heist.findUniqueOrThrow({
      where: { id },
      select: {
        title: true,
        don: { select: { id: true, name: true } },
        runs: { select: { id: true, role: true, seat: true, model: true, holder: true } },
      },
    });
    const speakers = new Map(
      runs.map(({ id, role, seat, model, holder }) => [
        id,
        { runId: id, role, seat: seat ?? undefined, model, holder: holder ?? undefined },
      ]),
    );
    const speakerOf = (runId: string | null) => (speakers.get(runId ?? "") as Speaker | undefined) ?? null;
    const sources = { heist, speakerOf, wording: wordingIn(input.language ?? reading.project.language) };
    const live = heist.runs.find(isLive);
    const turn = turnOf(sources);
    return {
      id,
      title,
      objective: heist.objective,
      phase: heist.phase,
      don,
      isDon: !actor.token && actor.person.id === don.id,
      grillings: heist.grillings.map(({ number, outcome, step }) => ({ number, outcome, step })),
      timeline: buildTimeline(sources, await readLogged(tx, id)),
      turn,
      contract: heist.contract,
      advice: await loadAdvice(tx, id),
      /** Whether a tolerance request waits for this reader. */
      tolerance: (await pendingRequest(reading, id)) !== null,
      /** Whether a run waits for this reader in person, and whether they could send an agent to one. */
      holdsSeat:
        !actor.token && (await tx.agentRun.count({ where: { heistId: id, ...heldInPersonBy(actor.person.id) } })) > 0,
      maySit: may(actor, "seat"),
      progress: live ? await readProgress(tx, id, live.id) : null,
    };
  },
});

export type Conversation = Extract<Awaited<ReturnType<typeof readConversation>>, { ok: true }>["value"];
