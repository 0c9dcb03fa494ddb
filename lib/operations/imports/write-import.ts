import { randomUUID } from "node:crypto";
import { takeNumbers } from "@/lib/db/finding-numbers";
import { lockFeatures } from "@/lib/db/load-gates";
import { insertRequests } from "@/lib/db/sightings";
import type { ImportPlan } from "@/lib/domain/imports/plan-import";
import { refuse } from "@/lib/domain/refusal";
import { sha256 } from "@/lib/domain/sha256";
import { type Signature, signatureOf } from "@/lib/domain/signature";
import { translator } from "@/lib/i18n/translator";
import { askDon } from "../gates/ask-don";
import { insertHeist } from "../heists/create-heist";
import type { Context } from "../operation";
import { askNextRequest, rankOf } from "../tolerance/request-queue";

type Owning = Context<"own">;
type IdOf = (slug: string) => string;

function idsBySlug(rows: { id: string; slug: string }[]): IdOf {
  const ids = new Map(rows.map(({ id, slug }) => [slug, id]));
  return (slug) => ids.get(slug) ?? refuse("not-found");
}

async function writeHeists(context: Owning, { heists }: ImportPlan): Promise<IdOf> {
  for (const { slug, title, objective, adopt, dossier } of heists.filter(({ isNew }) => isNew)) {
    await insertHeist(
      context,
      { slug, title, objective, adopt },
      dossier ? { ...dossier, hash: dossier.digest } : null,
    );
  }
  const where = { projectId: context.project.id };
  return idsBySlug(await context.tx.heist.findMany({ where, select: { id: true, slug: true } }));
}

async function writeFeatures({ tx, now, actor, project, record }: Owning, { features }: ImportPlan, heistOf: IdOf) {
  const fresh = features.filter(({ isNew }) => isNew);
  await tx.feature.createMany({
    // Features are listed by the time of their making, and these keep the order of their plan.
    data: fresh.map(({ slug, heist, facts }, index) => ({
      ...{ ...facts, slug, projectId: project.id, heistId: heistOf(heist) },
      createdAt: new Date(now.getTime() - fresh.length + index),
    })),
  });
  const featureOf = idsBySlug(
    await tx.feature.findMany({ where: { projectId: project.id }, select: { id: true, slug: true } }),
  );
  for (const { slug, heist, isNew, facts, records } of features) {
    const about = { heistId: heistOf(heist), subjectId: featureOf(slug) };
    if (isNew) record({ kind: "feature.added", ...about, data: { slug, ...facts } });
    if (records.length === 0) continue;
    const shared = { featureId: about.subjectId, by: signatureOf(actor), imported: true, at: now };
    await tx.gateRecord.createMany({ data: records.map((row) => ({ ...row, ...shared })) });
    const passes = records.filter(({ kind }) => kind === "met").length;
    const gates = records.map(({ gate, kind }) => ({ gate, kind }));
    record({ kind: "gate.imported", ...about, data: { feature: slug, passes, gates } });
  }
  return featureOf;
}

async function writeFindings(context: Owning, plan: ImportPlan, importId: string, heistOf: IdOf, featureOf: IdOf) {
  const { tx, now, actor, project, record } = context;
  const by = signatureOf(actor);
  const shared = { projectId: project.id, filedBy: by, createdAt: now };
  const first = await takeNumbers(tx, project.id, plan.findings.length);
  const findings = plan.findings.map((finding) => ({ ...finding, id: randomUUID() }));
  const notes = plan.notes.map((note) => ({ ...note, id: randomUUID() }));

  await tx.finding.createMany({
    data: findings.map(({ id, heist, title, severity, text, path, line, status, returnTo, foundIn }, index) => {
      const facts = { number: first + index, title, severity, evidence: text, path, line, source: "import" };
      const heistId = heistOf(heist);
      record({ kind: "finding.filed", heistId, subjectId: id, data: { ...facts, returnTo, foundIn } });
      return {
        ...{ ...shared, ...facts, id, heistId, status, everCritical: severity === "critical" },
        ...{
          returnFeatureId: featureOf(returnTo.feature),
          returnGate: returnTo.gate,
          foundInId: foundIn && featureOf(foundIn),
        },
      };
    }),
  });
  // Someone has to answer for a claimed fix, and may then not be the one who resolves it.
  const claimed = findings.filter(({ status }) => status === "fix-claimed");
  await tx.fixClaim.createMany({ data: claimed.map(({ id }) => ({ findingId: id, by, at: now })) });

  // A name in a file is nobody's word, so the request is the import's own.
  const nameless: Signature = { kind: "agent", id: importId, name: "import", personId: null };
  const accepted = findings.flatMap(({ id, heist, severity, accepted: reason }) =>
    reason ? [{ id, heist, rank: rankOf(severity), reason }] : [],
  );
  await insertRequests(tx, now, nameless, accepted);
  const data = { reason: translator(project.language)("imports.written.asFiled"), selfChecked: false };
  for (const { id, heist, status, accepted } of findings) {
    const about = { projectId: project.id, heistId: heistOf(heist), subjectId: id, by: nameless };
    if (status === "fix-claimed") context.append({ ...about, kind: "finding.fix-claimed", by, data });
    else if (status !== "open") context.append({ ...about, kind: `finding.${status}`, data });
    if (accepted) context.append({ ...about, kind: "tolerance.requested", data: {} });
  }

  await tx.note.createMany({
    data: notes.map(({ id, heist, title, text, feature }) => {
      record({ kind: "note.filed", heistId: heistOf(heist), subjectId: id, data: { title, text, feature } });
      return { ...shared, id, title, text, heistId: heistOf(heist), featureId: feature && featureOf(feature) };
    }),
  });
  const items = [...findings, ...notes].map(({ key, id }) => ({ projectId: project.id, key, rowId: id }));
  await tx.importedItem.createMany({ data: items });
}

/** The project's heists are locked. Gives the import's id. */
export async function writeImport(context: Owning, plan: ImportPlan, source: string | null): Promise<string> {
  const { tx, now, actor, project, record } = context;
  const { report, constitution } = plan;
  const by = signatureOf(actor);
  const id = randomUUID();
  const files = plan.originals.map((file) => {
    const { path, kind, heist, folder, digest, text } = file;
    const feature =
      (file.kind === "feature" && file.feature.slug) || (file.kind === "acceptance" && file.acceptance.feature);
    return { importId: id, path, kind, heist, folder, digest, text, feature: feature || null };
  });
  await tx.import.createMany({
    data: { id, projectId: project.id, source, report: JSON.parse(JSON.stringify(report)), by, at: now },
  });
  await tx.importedFile.createMany({ data: files });
  record({ kind: "project.imported", subjectId: id, data: { ...report.counts, source, digest: report.digest } });

  if (constitution !== null) {
    const written = await tx.$executeRaw`
      UPDATE "Project" SET "constitution" = ${constitution} WHERE "id" = ${project.id} AND "constitution" = ''`;
    if (written === 0) refuse("import-changed");
    record({ kind: "project.constitution-changed", data: { sha256: sha256(constitution) } });
  }
  const heistOf = await writeHeists(context, plan);
  const featureOf = await writeFeatures(context, plan, heistOf);
  await writeFindings(context, plan, id, heistOf, featureOf);

  const touched = [...plan.features.map(({ slug }) => slug), ...plan.findings.map(({ returnTo }) => returnTo.feature)];
  for (const heistId of await lockFeatures(tx, touched.map(featureOf))) {
    await askNextRequest(context, heistId);
    await askDon(context, { projectId: project.id, by }, heistId);
  }
  return id;
}
