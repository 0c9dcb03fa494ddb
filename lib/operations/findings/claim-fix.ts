import { z } from "zod";
import { lockFinding } from "@/lib/db/load-findings";
import { OptionalEvidence } from "@/lib/domain/findings/finding-input";
import { checkMove, MOVES } from "@/lib/domain/findings/moves";
import { Id } from "@/lib/domain/input";
import { signatureOf } from "@/lib/domain/signature";
import { askDons } from "../gates/ask-don";
import { featuresTiedTo } from "../gates/own-judgements";
import { voidOwnChecks } from "../gates/void-own-checks";
import { type Acting, operation } from "../operation";
import { askNextRequest } from "../tolerance/request-queue";
import { checkIfWanted } from "../verifier/start-check";

const Claim = z.object({ findingId: Id, note: OptionalEvidence });

export async function recordClaim(context: Acting, { findingId, note }: z.output<typeof Claim>) {
  const { tx, now, actor, project, record } = context;
  const seen = await tx.finding.findUniqueOrThrow({ where: { id: findingId }, select: { returnFeatureId: true } });
  const finding = await lockFinding(tx, project.id, findingId, await featuresTiedTo(tx, seen.returnFeatureId));
  checkMove("claim", finding, context);

  const status = "fix-claimed";
  await tx.fixClaim.createMany({ data: { findingId, by: signatureOf(actor), note, at: now } });
  await tx.finding.updateMany({ where: { id: findingId }, data: { status } });
  // Whoever claims a fix may have been the only one who could decide its request.
  if (finding.request) await askNextRequest(context, finding.heistId);
  record({ kind: "finding.fix-claimed", heistId: finding.heistId, subjectId: findingId, data: { reason: note } });
  await voidOwnChecks(context, finding.returnFeatureId);
  await askDons(context, [finding.returnFeatureId]);
  await checkIfWanted(context, finding.returnFeatureId);
  return { id: findingId, status };
}

export const claimFix = operation({ within: "findingId", allow: MOVES.claim, input: Claim, run: recordClaim });
