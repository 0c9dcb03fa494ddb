import { transact, type Writing } from "@/lib/db/transact";
import { type BriefedConvention, FEWEST_DIGESTED_CHARACTERS } from "@/lib/domain/conventions/convention";
import { resultOf } from "@/lib/domain/refusal";
import type { Errand } from "@/lib/domain/runs/errand";
import { lockErrand, runSignature, startErrand } from "../errands/errand-rows";
import type { DigestSubject } from "./digester-desk";
import { briefed, type LoadedConvention, loadConventions } from "./load-conventions";

type Payer = Pick<Errand, "projectId" | "heistId" | "sentBy">;

export const isWorthDigesting = ({ source }: Pick<LoadedConvention, "source">) =>
  (source?.text.length ?? 0) >= FEWEST_DIGESTED_CHARACTERS;

/** Sends the digester, unless it has been sent to this very text. With `again`, a run that gave no digest is repeated. */
export async function startDigest(writing: Writing, payer: Payer, subject: DigestSubject, again = false) {
  const { tx } = writing;
  const key = { projectId: payer.projectId, hash: subject.hash };
  await lockErrand(tx, { heistId: payer.heistId, featureId: null });
  const known = await tx.digest.findUnique({ where: { projectId_hash: key } });
  if (known && (known.text !== null || !again)) return null;
  const runId = await startErrand(writing, {
    ...payer,
    role: "digester",
    slot: `${key.projectId} ${key.hash}`,
    subject,
  });
  await tx.digest.upsert({ where: { projectId_hash: key }, create: { ...key, runId }, update: { runId } });
  return runId;
}

/**
 * The part of a brief that the implementer and the verifier share. Nobody waits for a digest: a document that has none
 * goes whole, and is digested for next time if a model is seated. It runs git, so call it outside any transaction.
 */
export async function conventionsFor(errand: Errand): Promise<BriefedConvention[]> {
  const { projectId, heistId } = errand;
  const conventions = await loadConventions(projectId);
  const payer = { projectId, heistId, sentBy: runSignature(errand) };
  for (const { title, source, digest } of conventions.filter(isWorthDigesting)) {
    if (source && !digest)
      await resultOf(() => transact((writing) => startDigest(writing, payer, { title, ...source })));
  }
  return conventions.map(briefed);
}
