import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import { FOLDERS, mayBeRecord, placeOfFolder, recordPath, type SentFile } from "@/lib/domain/imports/layout";
import { COUNTED, GAP_KINDS, type ImportReport } from "@/lib/domain/imports/report";
import { MOST_DOCUMENT_BYTES } from "@/lib/domain/input";
import { describeGap } from "@/lib/i18n/describe-gap";
import { translator } from "@/lib/i18n/translator";
import { misused } from "./client-error";
import { call, route, serverUrl } from "./http";
import { print, printJson, printTable, styled, withProgress } from "./output";
import { noProject } from "./subject";

const Report = z.object({ changes: z.boolean(), counts: z.record(z.string(), z.number()), gaps: z.array(z.unknown()) });

/** Links are not followed, so nothing from outside the folder is sent. */
async function filesIn(folder: string, place: string): Promise<SentFile[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files: SentFile[] = [];
  for (const entry of entries) {
    const [file, inner] = [join(folder, entry.name), place ? `${place}/${entry.name}` : entry.name];
    const path = recordPath(inner);
    if (entry.isDirectory()) {
      if (path || ["docs", ...FOLDERS].includes(inner)) files.push(...(await filesIn(file, inner)));
    } else if (path) {
      const isRead = entry.isFile() && mayBeRecord(path) && (await stat(file)).size <= MOST_DOCUMENT_BYTES;
      files.push(isRead ? { path, content: await readFile(file, "base64") } : { path });
    }
  }
  return files;
}

async function recordsIn(folder: string): Promise<SentFile[]> {
  if (!(await stat(folder).catch(() => null))?.isDirectory()) misused(`${folder} is not a folder.`);
  const inRepository = await filesIn(folder, "");
  const files = inRepository.length > 0 ? inRepository : await filesIn(folder, placeOfFolder(basename(folder)) ?? "");
  return files.length > 0
    ? files
    : misused(`${folder} holds neither .hora nor docs/gangsta. Name the repository's folder.`);
}

function printReport({ counts, gaps }: ImportReport): void {
  const t = translator("en");
  printTable(COUNTED.map((name) => [t(`imports.counts.${name}`), String(counts[name])]));
  for (const kind of GAP_KINDS) {
    const own = gaps.filter((gap) => gap.kind === kind);
    if (own.length === 0) continue;
    print();
    print(styled("bold", `${t(`imports.kinds.${kind}`)} (${own.length})`));
    for (const gap of own) {
      const { about, outcome } = describeGap(gap, t);
      print("  ", gap.path, about && `: ${about}`);
      print("    ", styled("dim", outcome));
    }
  }
  print();
}

/** No token can import, so the most that this does is to leave the files where an owner confirms them. */
export async function importFiles(folder: string, options: { project: string; send?: boolean; json?: boolean }) {
  const { project, send, json } = options;
  const body = { files: await recordsIn(folder) };
  const path = send ? route`/projects/${project}/import-offers` : route`/projects/${project}/import-previews`;
  const missing = noProject(project);
  const report = (await withProgress("Sending the records", call(path, Report, { body, missing }))) as ImportReport;
  const url = send ? serverUrl() + route`/p/${project}/imports` : null;
  if (json) {
    printJson({ ...report, url });
    return 0;
  }
  printReport(report);
  if (url) print("Sent. Nothing is imported until an owner confirms it at ", styled("cyan", url));
  else if (report.changes) print("This was a preview. Add --send to leave the files for an owner to confirm.");
  else print("Everything in these files is in the project already.");
  return 0;
}
