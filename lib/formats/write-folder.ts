import { stringify } from "yaml";
import type { HeistRecords, WrittenFile } from "@/lib/domain/imports/heist-records";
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

/** An imported heist goes back into the folder that it came from. */
const folderIn = ({ slug, originals }: HeistRecords, top: string) =>
  originals.find(({ path }) => path.startsWith(top))?.folder ?? slug;

function gangstaFiles(heist: HeistRecords): WrittenFile[] {
  const { slug, dossier, contract, checkpoints, createdAt, phase } = heist;
  const root = `docs/gangsta/${folderIn(heist, "docs/")}`;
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

function horaFiles(heist: HeistRecords): WrittenFile[] {
  const { findings, runs, questions, originals } = heist;
  const version = folderIn(heist, ".hora/");
  const features = heist.features.filter(({ removed }) => !removed);
  const slugs = new Set<string | undefined>(features.map(({ slug }) => slug));
  const returned = Map.groupBy(findings, ({ returnTo }) => returnTo?.feature);
  const rest = findings.filter(({ returnTo }) => !slugs.has(returnTo?.feature));
  const files = [
    { path: `.hora/tasks/${version}/_plan.md`, text: writeHoraPlan(heist, version, rest) },
    ...features.map((feature) => ({
      path: `.hora/tasks/${version}/${feature.slug}.md`,
      text: writeHoraFeature(feature, returned.get(feature.slug) ?? []),
    })),
  ];
  for (const feature of [...features.map(({ slug }) => slug), null]) {
    const original = originals.findLast((file) => file.kind === "acceptance" && file.feature === feature)?.text;
    const own = runs.filter((run) => run.feature === feature);
    if (!original && own.length === 0) continue;
    const text = writeHoraAcceptance(version, feature, own, original);
    files.push({ path: `.hora/acceptance/${version}/${feature ?? "_sweep"}.md`, text });
  }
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
