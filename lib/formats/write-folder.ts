import { stringify } from "yaml";
import { ACCEPTANCE_GATE } from "@/lib/domain/acceptance/steps";
import type { ExportedFeature, HeistRecords, WrittenFile } from "@/lib/domain/imports/heist-records";
import { compareVersions, folderOf } from "@/lib/domain/imports/layout";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { freeSlug } from "@/lib/domain/slug";
import { splitFrontMatter } from "./front-matter";
import { writeHoraAcceptance, writeHoraQuestions } from "./hora/write-logs";
import { writeHoraFeature, writeHoraPlan } from "./hora/write-tasks";

const GANGSTA_PHASES: Record<string, string> = {
  recon: "reconnaissance",
  grilling: "the-grilling",
  "sit-down": "the-sit-down",
};

const day = (at: Date) => at.toISOString().slice(0, 10);
const frontMatter = (fields: object) => `---\n${stringify(fields)}---\n`;
const gangstaPhase = (phase: string) => GANGSTA_PHASES[phase] ?? phase;

function gangstaFiles(heist: HeistRecords): WrittenFile[] {
  const { slug, dossier, contract, checkpoints, createdAt, phase } = heist;
  const root = `docs/gangsta/${folderOf(slug, heist.originals, "docs/")}`;
  const kept = heist.originals.filter(({ path }) => path.startsWith("docs/"));
  const files = kept.map(({ path, text }) => ({ path, text: maskSecrets(text) }));
  if (dossier !== null && !kept.some(({ text }) => text === dossier)) {
    const fields = { heist: slug, date: day(createdAt), status: phase === "recon" ? "draft" : "approved" };
    const lead = Object.keys(splitFrontMatter(dossier).fields).length > 0 ? "" : `${frontMatter(fields)}\n`;
    files.push({ path: `${root}/recon/${day(createdAt)}-recon-dossier.md`, text: lead + maskSecrets(dossier) });
  }
  if (contract) files.push({ path: `${root}/specs/${day(contract.at)}-contract.md`, text: contract.markdown });
  const names: string[] = [];
  for (const { phase, status, nextAction, at } of checkpoints) {
    names.push(freeSlug(`${day(at)}-checkpoint-${gangstaPhase(phase)}`, names));
    const fields = { heist: slug, phase: gangstaPhase(phase), status, timestamp: at.toISOString() };
    const artifacts =
      phase === "sit-down" ? files.map(({ path }) => path).filter((path) => path.includes("/specs/")) : [];
    const text = frontMatter({ ...fields, "next-action": gangstaPhase(nextAction), artifacts });
    files.push({ path: `${root}/checkpoints/${names.at(-1)}.md`, text });
  }
  return files;
}

/**
 * The acceptance records of a feature, or of the sweep. Each stays under its own path, so that no version takes over
 * another's run. Another heist's record of earlier work is left out, unless the feature's pass rests on it.
 */
function acceptanceOf(heist: HeistRecords, folder: string, feature?: ExportedFeature) {
  const slug = feature?.slug ?? null;
  const originals = heist.originals
    .filter((file) => file.kind === "acceptance" && file.feature === slug)
    .sort((one, other) => compareVersions(one.folder, other.folder) || compareVersions(one.path, other.path));
  const current = originals.filter((file) => compareVersions(file.folder, folder) >= 0);
  const gate = feature?.gates[ACCEPTANCE_GATE - 1];
  const grounds = current.length === 0 && gate?.passId && gate.importedBy ? originals.at(-1) : undefined;
  const files = originals
    .filter((file) => file.heist === heist.slug || file === grounds || current.includes(file))
    .map(({ path, text }) => ({ path, text: writeHoraAcceptance(folder, slug, [], text) }));
  const runs = heist.runs.filter((run) => run.feature === slug);
  if (runs.length > 0) {
    const { path = `.hora/acceptance/${folder}/${slug ?? "_sweep"}.md`, text } = current.at(-1) ?? {};
    files.push({ path, text: writeHoraAcceptance(folder, slug, runs, text) });
  }
  return { files, acceptedIn: grounds?.folder };
}

function horaFiles(heist: HeistRecords): WrittenFile[] {
  const { findings, questions, originals } = heist;
  const version = folderOf(heist.slug, originals, ".hora/");
  const features = heist.features.filter(({ removed }) => !removed);
  const slugs = new Set<string | undefined>(features.map(({ slug }) => slug));
  const returned = Map.groupBy(findings, ({ returnTo }) => returnTo?.feature);
  const rest = findings.filter(({ returnTo }) => !slugs.has(returnTo?.feature));
  const files = [{ path: `.hora/tasks/${version}/_plan.md`, text: writeHoraPlan(heist, version, rest) }];
  for (const feature of features) {
    const folder = feature.home ?? version;
    const { files: records, acceptedIn } = acceptanceOf(heist, folder, feature);
    const text = writeHoraFeature({ ...feature, acceptedIn }, returned.get(feature.slug) ?? []);
    files.push({ path: `.hora/tasks/${folder}/${feature.slug}.md`, text }, ...records);
  }
  files.push(...acceptanceOf(heist, version).files);
  const path = `.hora/questions/${version}/open.md`;
  const asked = originals.filter(({ kind }) => kind === "questions");
  for (const other of asked) files.push({ path: other.path, text: maskSecrets(other.text) });
  if (questions.length > 0) {
    files.push({ path, text: writeHoraQuestions(version, questions, asked.find((file) => file.path === path)?.text) });
  }
  return files;
}

/** A heist in Gangsta's and Hora Kit's layouts. Where two files have one path, Sekisho's own is the one that stays. */
export function writeFolder(heist: HeistRecords): WrittenFile[] {
  return [...new Map([...gangstaFiles(heist), ...horaFiles(heist)].map((file) => [file.path, file])).values()];
}
