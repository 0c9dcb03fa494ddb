import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { loadHeist } from "@/lib/db/load-heist";
import { may } from "@/lib/domain/access";
import { buildTimeline, type Logged, type Speaker, TIMELINE_KINDS } from "@/lib/domain/conversation/timeline";
import { turnOf } from "@/lib/domain/conversation/turn";
import { LANGUAGES } from "@/lib/domain/language";
import { isLive } from "@/lib/domain/runs/run-state";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { query } from "../operation";
import { loadAdvice } from "../questions/load-advice";
import { readProgress } from "../runs/read-progress";
import { heldInPersonBy } from "../seats/standing";
import { pendingRequest } from "../tolerance/pending-request";
import { findHeistId, HeistAddress } from "./find-heist";

type Row = {
  title: string;
  don: { id: string; name: string };
  speakers: (Speaker & { model?: string })[];
  logged: (Omit<Logged, "at"> & { at: number })[];
};

/** Who spoke and what the ledger says of it, in one round trip. */
async function readRecord(tx: Tx, heistId: string) {
  const [{ speakers, logged, ...heist }] = await tx.$queryRaw<[Row]>`
    SELECT "title", (SELECT json_build_object('id', "id", 'name', "name") FROM "User" WHERE "id" = h."donId") AS "don",
      json_strip_nulls(array_to_json(ARRAY(SELECT r FROM (
        SELECT "id" AS "runId", "role", "seat", "model", "holder" FROM "AgentRun" WHERE "heistId" = h."id") r))) AS "speakers",
      array_to_json(ARRAY(SELECT e FROM (
        SELECT "sequence", extract(epoch FROM "at") * 1000 AS "at", "kind", "by" ->> 'name' AS "byName", "subjectId", "data"
        FROM "LedgerEntry" WHERE "heistId" = h."id" AND "kind" = ANY(${TIMELINE_KINDS}) ORDER BY "sequence") e)) AS "logged"
    FROM "Heist" h WHERE "id" = ${heistId}`;
  return {
    ...heist,
    speakers: new Map(speakers.map((speaker) => [speaker.runId, { ...speaker, model: speaker.model ?? null }])),
    logged: logged.map((entry) => ({ ...entry, at: new Date(entry.at) })),
  };
}

export const readConversation = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend({ language: z.enum(LANGUAGES).optional() }),
  async run(reading, input) {
    const { tx, actor } = reading;
    const id = await findHeistId(reading, input.heist);
    const heist = await loadHeist(tx, id, "all");
    const { title, don, speakers, logged } = await readRecord(tx, id);
    const speakerOf = (runId: string | null) => speakers.get(runId ?? "") ?? null;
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
      timeline: buildTimeline(sources, logged),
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
