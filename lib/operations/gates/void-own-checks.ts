import { asJson } from "@/lib/db/as-json";
import { type LoadedFeature, loadFeaturesGates } from "@/lib/db/load-gates";
import { ACCEPTANCE_GATE } from "@/lib/domain/acceptance/steps";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { independenceOf } from "@/lib/domain/findings/independence";
import { authorsAt } from "@/lib/domain/gates/moves";
import { SEKISHO, type Signature, signatureOf } from "@/lib/domain/signature";
import { translator } from "@/lib/i18n/translator";
import type { Acting } from "../operation";
import { addRecord } from "./add-record";
import { type Review, voidOwnJudgements } from "./own-judgements";

async function voidMarks({ sekisho, signed, standing, reason }: Review, feature: LoadedFeature) {
  const accepted = feature.records.findLastIndex(({ gate, kind }) => gate === ACCEPTANCE_GATE && kind === "met");
  // Not `markId`: a mark at gate 8 or 9 may be dormant until the branch is next fetched.
  const marks = feature.records.slice(accepted + 1).filter(({ kind }) => kind.endsWith("applicable"));
  for (const { gate, kind, by, selfChecked } of new Map(marks.map((mark) => [mark.gate, mark])).values()) {
    if (kind !== "not-applicable" || !by || selfChecked) continue;
    const independence = standing(by, authorsAt(gate, feature.writers));
    if (independence === "barred") {
      await addRecord(sekisho, feature, { gate, kind: "applicable", text: reason(by), selfChecked: false });
    } else if (independence === "self-checked" && feature.gates[gate - 1]?.markId) {
      const { text } = await sekisho.tx.gateRecord.findFirstOrThrow({
        where: { featureId: feature.id, gate, kind },
        orderBy: { position: "desc" },
      });
      await addRecord(signed(by), feature, { gate, kind, text, selfChecked: true, by });
    }
  }
}

async function voidBases({ sekisho: { tx, record }, standing }: Review, { id, slug, heistId, writers }: LoadedFeature) {
  const rows = await tx.featureBranch.findMany({
    where: { featureId: id, base: { not: null } },
    include: { repository: { select: { name: true } } },
  });
  for (const { repositoryId, repository, branch, baseBy } of rows) {
    if (!baseBy || standing(baseBy as Signature, authorsAt(AUDIT_GATE, writers)) !== "barred") continue;
    await tx.featureBranch.updateMany({
      where: { featureId: id, repositoryId },
      data: { base: null, baseBy: asJson(null) },
    });
    const data = { feature: slug, repository: repository.name, branch, base: null };
    record({ kind: "feature.branch-set", heistId, subjectId: id, data });
  }
}

/**
 * Nobody is on record as a writer until they submit or claim, so this follows both. It undoes what the actor decided
 * beforehand and would be refused now. Working alone, that is marked self-checked instead. What was decided before the
 * feature's last acceptance was about other work, and stands.
 */
export async function voidOwnChecks(context: Acting, featureId: string): Promise<void> {
  const { tx, now, actor, project } = context;
  const { personId } = signatureOf(actor);
  const [feature] = await loadFeaturesGates(tx, [featureId], now);
  if (!feature || personId === null) return;

  const signed = (by: Signature): Acting => ({
    ...context,
    record: (event) => context.append({ ...event, projectId: project.id, by }),
  });
  const token = { id: SEKISHO.id, name: SEKISHO.name, scope: "check", run: true } as const;
  const words = project.workingAlone ? "gates.ownCheck.marked" : "gates.ownCheck.undone";
  const review: Review = {
    personId,
    signed,
    sekisho: { ...signed(SEKISHO), actor: { token, person: null, roles: [] } },
    standing: (judge, authors) =>
      judge.personId === personId ? independenceOf(judge, authors, project) : "independent",
    reason: ({ name }) => translator(project.language)(words, { name, feature: feature.slug }),
  };
  await voidMarks(review, feature);
  await voidBases(review, feature);
  await voidOwnJudgements(review, feature);
}
