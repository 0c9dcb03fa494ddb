import { db } from "@/lib/db/client";
import { lockFeatures } from "@/lib/db/load-gates";
import { lockHeist } from "@/lib/db/lock-heist";
import { transact } from "@/lib/db/transact";
import { type Answering, answer } from "@/lib/domain/grilling/answer";
import type { GateSubject } from "@/lib/domain/questions/question-state";
import { pendingQuestion } from "@/lib/domain/questions/queue";
import { refuse } from "@/lib/domain/refusal";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { signatureOf } from "@/lib/domain/signature";
import { translator } from "@/lib/i18n/translator";
import { lockAsDon } from "../heists/change-heist";
import { saveCommand } from "../heists/save-command";
import type { Context, Reading } from "../operation";
import { checkIfWanted } from "../verifier/start-check";
import { askDon } from "./ask-don";
import { recordVerdict } from "./record-verdict";
import { snapshotAt } from "./snapshot-at";

/**
 * A tolerance expires with no write, so a question may be about a gate that is held again. It is withdrawn here, in a
 * transaction of its own, since the refusal of the answer would undo that.
 */
export async function prepareGateAnswer(questionId: string, { actor, project }: Pick<Reading, "actor" | "project">) {
  const asked = await db().question.findFirst({ where: { id: questionId, kind: "gate", status: "pending" } });
  if (!asked) return null;
  await transact(async (writing) => {
    await lockHeist(writing.tx, asked.heistId);
    await askDon(writing, { projectId: project.id, by: signatureOf(actor) }, asked.heistId);
  });
  const { featureId, gate } = asked.subject as GateSubject;
  return snapshotAt(featureId, gate);
}

/** The Don's answer is their verdict, under the same rules as any other. */
export async function answerGateQuestion(
  context: Context<"member">,
  { heistId, subject }: { heistId: string; subject: GateSubject },
  answering: Answering,
  snapshot: Snapshot | null,
) {
  const { tx, actor, project } = context;
  const { featureId, gate } = subject;
  await lockFeatures(tx, [featureId], [heistId]);
  const before = await lockAsDon(context, heistId);
  const author = { projectId: project.id, by: signatureOf(actor) };
  const after = await saveCommand(context, author, before, (change) => answer(change, answering));
  // Sent twice, it counts once.
  if (pendingQuestion(before)?.id !== answering.questionId) return after;

  const met = answering.optionId === "pass";
  const usual = met ? translator(project.language)("gates.question.confirmed") : null;
  const evidence = answering.text ?? usual ?? refuse("option-needs-words", { field: "text" });
  await recordVerdict(context, { featureId, gate, met, evidence, snapshot });
  await checkIfWanted(context, featureId);
  return after;
}
