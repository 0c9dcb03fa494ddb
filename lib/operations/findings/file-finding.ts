import { z } from "zod";
import { takeNumbers } from "@/lib/db/finding-numbers";
import { lockFeatures } from "@/lib/db/load-gates";
import { findingKey, type Source } from "@/lib/domain/findings/finding";
import { Evidence, FeatureSlug, MaskedTitle, optional, ReturnTo } from "@/lib/domain/findings/finding-input";
import { line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { SEVERITIES } from "@/lib/domain/severity";
import { signatureOf } from "@/lib/domain/signature";
import { featureNamed } from "../features/feature-named";
import { askDons } from "../gates/ask-don";
import { findHeistId } from "../heists/find-heist";
import { type Acting, operation } from "../operation";

const Filing = z.object({
  project: Slug,
  title: MaskedTitle,
  returnTo: ReturnTo,
  severity: z.enum(SEVERITIES),
  evidence: Evidence,
  path: optional(line(1000)),
  line: optional(z.int().min(1).max(999_999_999)),
  /** The feature that was under review. */
  foundIn: optional(FeatureSlug),
  /** The heist that found it. Left out, it is the heist of `foundIn`, or else of the feature that it returns to. */
  heist: optional(Slug),
});

/** `foundBy` is the id of the heist that found it, where the caller knows it. */
export async function insertFinding(
  context: Acting,
  filing: Omit<z.output<typeof Filing>, "project"> & { source?: Source },
  foundBy?: string,
) {
  const { title, severity, evidence, returnTo, path, line, foundIn, heist } = filing;
  const { tx, now, actor, project, record } = context;
  if (line !== null && path === null) refuse("required", { field: "path" });
  const feature = await featureNamed(context, returnTo.feature, "returnTo");
  const reviewed = foundIn ? await featureNamed(context, foundIn, "foundIn") : null;
  const heistId = heist ? await findHeistId(context, heist) : (foundBy ?? (reviewed ?? feature).heistId);
  await lockFeatures(tx, [feature.id], [heistId]);

  const source = filing.source ?? (actor.token ? "api" : "manual");
  const facts = { number: await takeNumbers(tx, project.id, 1), title, severity, evidence, path, line, source };
  const { id } = await tx.finding.create({
    select: { id: true },
    data: {
      ...facts,
      projectId: project.id,
      heistId,
      everCritical: severity === "critical",
      returnFeatureId: feature.id,
      returnGate: returnTo.gate,
      foundInId: reviewed?.id,
      status: "open",
      filedBy: signatureOf(actor),
      createdAt: now,
    },
  });
  record({ kind: "finding.filed", heistId, subjectId: id, data: { ...facts, returnTo, foundIn } });
  await askDons(context, [feature.id]);
  return { id, key: findingKey(facts.number) };
}

export const fileFinding = operation({
  within: "project",
  allow: "file",
  input: Filing,
  run: (context, filing) => insertFinding(context, filing),
});
