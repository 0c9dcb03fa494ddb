import { randomUUID } from "node:crypto";
import { z } from "zod";
import { loadKnown } from "@/lib/db/load-imported";
import { lockHeist } from "@/lib/db/lock-heist";
import { entriesIn, isKey } from "@/lib/domain/imports/plan-findings";
import { type Folder, planImport } from "@/lib/domain/imports/plan-import";
import { Id, maybe, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { readFolder } from "@/lib/formats/read-folder";
import { holdHeistSlugs } from "../heists/create-heist";
import { type Acting, operation } from "../operation";
import { decodeSent, Files, readSource, Source } from "./sources";
import { writeImport } from "./write-import";

const TIMEOUT_MS = 180_000;

async function planFor({ tx, now, project }: Acting, folder: Folder) {
  const ids = entriesIn(folder.files).map(({ finding }) => finding.id);
  return planImport(folder, await loadKnown(tx, project.id, ids.filter(isKey), now));
}

/** What an import would do. It writes nothing. */
export const previewImport = operation({
  within: "project",
  allow: "file",
  input: Source,
  prepare: readSource,
  run: async (context, _, { folder }) => (await planFor(context, folder)).report,
});

/** Only an owner in person, since it starts heists and passes gates. `id` is null if there was nothing new. */
export const importRecords = operation({
  within: "project",
  allow: "own",
  input: Source.extend({ digest: maybe(Id) }),
  prepare: readSource,
  timeout: TIMEOUT_MS,
  async run(context, { digest, offer }, { folder, source }) {
    const { tx, project } = context;
    if (digest && digest !== folder.digest) refuse("import-changed");
    await holdHeistSlugs(context);
    const heists = await tx.heist.findMany({ where: { projectId: project.id }, select: { id: true } });
    for (const heistId of heists.map(({ id }) => id).sort()) await lockHeist(tx, heistId);

    const plan = await planFor(context, folder);
    if (offer) await tx.importOffer.deleteMany({ where: { projectId: project.id, id: offer } });
    return { id: plan.report.changes ? await writeImport(context, plan, source) : null, ...plan.report };
  },
});

/** Leaves files for an owner to import, which a token cannot do. It replaces the sender's earlier offer. */
export const offerImport = operation({
  within: "project",
  allow: "file",
  input: z.object({ project: Slug, files: Files }),
  prepare: ({ files }) => readFolder(decodeSent(files)),
  async run(context, { files }, folder) {
    const { tx, now, actor, project, record } = context;
    const { report } = await planFor(context, folder);
    const by = signatureOf(actor);
    const sender = { projectId: project.id, senderId: by.personId ?? by.id };
    const offer = { id: randomUUID(), files, by, at: now };
    await tx.importOffer.upsert({
      where: { projectId_senderId: sender },
      create: { ...sender, ...offer },
      update: offer,
      select: { id: true },
    });
    record({ kind: "project.import-offered", subjectId: offer.id, data: { digest: folder.digest } });
    return { id: offer.id, ...report };
  },
});

export const discardOffer = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, offer: Id }),
  async run({ tx, project, record }, { offer: id }) {
    const { count } = await tx.importOffer.deleteMany({ where: { projectId: project.id, id } });
    if (count === 0) refuse("not-found");
    record({ kind: "project.import-discarded", subjectId: id });
    return { id };
  },
});
