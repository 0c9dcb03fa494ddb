import { compareVersions } from "@/lib/domain/imports/layout";
import { checkLimit, type Folder } from "@/lib/domain/imports/plan-import";
import type { FiledRecord, RecordFile } from "@/lib/domain/imports/records";
import { type Cause, type Gap, gap } from "@/lib/domain/imports/report";
import { Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { sha256 } from "@/lib/domain/sha256";
import { slugFrom } from "@/lib/domain/slug";
import { detectKind } from "./detect-kind";
import { readDossier } from "./dossier";
import { readCheckpointFile, readContractFile } from "./gangsta/read-contract";
import { readHoraAcceptance } from "./hora/read-acceptance";
import { readHoraFeature, readHoraPlan } from "./hora/read-feature";
import { readHoraQuestions } from "./hora/read-questions";

/** A file at or below `.hora` or `docs/gangsta`, with its text or the reason why it has none. */
export type GivenFile = { path: string } & ({ text: string } | { fault: Cause });

function heistSlug(folder: string): string {
  if (Slug.safeParse(folder).success) return folder;
  // Two Japanese names may share all their Latin letters.
  const mark = sha256(folder).slice(0, 6);
  return /[^ -~]/.test(folder) ? `${slugFrom(folder, "heist")}-${mark}` : slugFrom(folder, `heist-${mark}`);
}

function horaRecord(shelf: string, name: string, text: string): FiledRecord | null {
  if (shelf === "questions") return { kind: "questions", questions: readHoraQuestions(text) };
  if (shelf === "acceptance") {
    const acceptance = readHoraAcceptance(text, /^(?!sweep\.)([a-z0-9][\w-]*)\./.exec(name.toLowerCase())?.[1]);
    return acceptance && { kind: "acceptance", acceptance };
  }
  const feature = readHoraFeature(text);
  if (feature) return { kind: "feature", feature };
  const plan = readHoraPlan(text);
  return plan && { kind: "plan", plan };
}

/** A dossier may be any text, so only its place can tell it from a plan or a report, or from a quoted contract. */
function gangstaRecord(inner: string, text: string): FiledRecord | null {
  if (/^recon\/|dossier/i.test(inner)) {
    const { title, objective, analogueNames } = readDossier(text);
    return { kind: "dossier", title, objective, analogues: analogueNames };
  }
  const contract = readContractFile(text);
  if (contract) return { kind: "contract", contract };
  const checkpoint = readCheckpointFile(text);
  return checkpoint && { kind: "checkpoint", checkpoint };
}

function recordIn(path: string, text: string): RecordFile | null {
  const [top, shelf = "", folder = "", ...rest] = path.split("/");
  const file = { path, text, digest: sha256(text) };
  if (rest.length === 0) {
    const isRules = top === "docs" && (/^constitution\./i.test(folder) || detectKind(text) === "constitution");
    return isRules ? { ...file, kind: "constitution", folder: "", heist: "" } : null;
  }
  const record = top === ".hora" ? horaRecord(shelf, rest.at(-1) ?? "", text) : gangstaRecord(rest.join("/"), text);
  return record && { ...file, ...record, folder, heist: heistSlug(folder) };
}

export function readFolder(given: GivenFile[]): Folder {
  const sorted = [...new Map(given.map((file) => [file.path, file])).values()].sort((a, b) =>
    compareVersions(a.path, b.path),
  );
  checkLimit("files", sorted.length);
  const [files, unplaced]: [RecordFile[], Gap[]] = [[], []];
  for (const file of sorted) {
    const record = "text" in file && recordIn(file.path, file.text);
    if (record) files.push(record);
    else unplaced.push(gap("fault" in file ? file.fault : "not-a-record", file.path));
  }
  if (files.length === 0) refuse("nothing-to-import");
  return { files, unplaced, digest: sha256(JSON.stringify(files.map(({ path, digest }) => [path, digest]))) };
}
