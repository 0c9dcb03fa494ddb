import { z } from "zod";
import type { ImportLine, ImportReport } from "@/lib/domain/imports/report";
import { Id, line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { query } from "../operation";

const LINE = { id: true, by: true, at: true } as const;
const MOST_LISTED = 100;
const ImportAddress = z.object({ project: Slug, importId: Id });

// The casts turn JSON columns back into the types that were written.

/** The newest first, with the files that wait for an owner. */
export const listImports = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project }) {
    const newest = { where: { projectId: project.id }, orderBy: { at: "desc" }, take: MOST_LISTED } as const;
    return {
      imports: (await tx.import.findMany({ ...newest, select: { ...LINE, source: true } })) as ImportLine[],
      offers: (await tx.importOffer.findMany({ ...newest, select: LINE })) as Omit<ImportLine, "source">[],
    };
  },
});

export const readImport = query({
  within: "project",
  allow: "read",
  input: ImportAddress,
  async run({ tx, project }, { importId: id }) {
    const row = await tx.import.findFirst({
      where: { projectId: project.id, id },
      select: { ...LINE, source: true, report: true, files: { select: { path: true }, orderBy: { position: "asc" } } },
    });
    const { report, files, ...facts } = row ?? refuse("not-found");
    return { ...(facts as ImportLine), ...(report as unknown as ImportReport), files: files.map(({ path }) => path) };
  },
});

/** A file as it was imported, with secret values masked. */
export const readImportedFile = query({
  within: "project",
  allow: "read",
  input: ImportAddress.extend({ path: line(4096) }),
  async run({ tx, project }, { importId: id, path }) {
    const file = await tx.importedFile.findFirst({ where: { import: { projectId: project.id, id }, path } });
    return file ? { path, text: maskSecrets(file.text) } : refuse("not-found");
  },
});
