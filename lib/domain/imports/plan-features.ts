import type { Side } from "../features/feature";
import { Slug } from "../input";
import { BASELINE } from "../scans/baseline";
import { fitLine } from "./fit";
import { type Known, ofKind } from "./known";
import { compareVersions } from "./layout";
import { type PlannedRecord, planGates } from "./plan-gates";
import type { FiledFeature, FiledGate, RecordFile } from "./records";
import { type Gap, gap } from "./report";

interface PlannedFeature {
  slug: string;
  heist: string;
  isNew: boolean;
  facts: { title: string; side: Side; criteria: string[]; declares: string[]; branch: string | null };
  records: PlannedRecord[];
}

type Named = Pick<FiledFeature, "slug"> & Partial<FiledFeature> & { file: RecordFile; gates?: FiledGate[] };

const fitLines = (lines: string[] = []) => lines.slice(0, 200).map((line) => fitLine(line, 2000));

/** Every mention of a feature, the one that counts last: a plan's, a contract's, and then its own files. */
function mentionsIn(files: RecordFile[]): Named[] {
  const tasks = ofKind(files, "feature").map((file) => ({ ...file.feature, file }));
  const planned = ofKind(files, "plan").flatMap((file) => file.plan.features.map((feature) => ({ ...feature, file })));
  const hasTasks = new Set(
    [...tasks, ...ofKind(files, "plan").map((file) => ({ file }))].map(({ file }) => file.heist),
  );
  const newest = new Map(ofKind(files, "contract").map((file) => [file.heist, file]));
  const agreed = [...newest.values()].flatMap((file): Named[] => {
    const { signed, title, criteria, features } = file.contract;
    if (!signed || hasTasks.has(file.heist)) return [];
    // Gangsta has no features, so its whole contract is one.
    const parts = features.length > 0 ? features : [{ slug: file.heist, title: title ?? file.heist, criteria }];
    return parts.map((part) => ({ ...part, file }));
  });
  return [...planned, ...agreed, ...tasks];
}

/** `files` are in the order of their versions. */
export function planFeatures(files: RecordFile[], known: Known) {
  const features: PlannedFeature[] = [];
  const gaps: Gap[] = [];
  const accepted = new Map(ofKind(files, "acceptance").map((file) => [file.acceptance.feature, file]));

  for (const [slug, mentions] of Map.groupBy(mentionsIn(files), (mention) => mention.slug)) {
    const { file, gates, ...filed } = mentions.reduce((_, later) => later);
    const about = { feature: slug.slice(0, 100) };
    if (slug === BASELINE || !Slug.safeParse(slug).success) {
      gaps.push(gap("reserved", file.path, about));
      continue;
    }
    const here = known.features.get(slug);
    const isOlder = compareVersions(file.folder, here?.version ?? file.folder) < 0;
    for (const older of mentions) {
      if (older.gates && (older.file !== file || isOlder)) gaps.push(gap("superseded", older.file.path, about));
    }
    const facts = {
      title: fitLine(filed.title ?? "") || slug,
      side: filed.side ?? "both",
      criteria: fitLines(filed.criteria),
      declares: fitLines(filed.declares),
      branch: fitLine(filed.branch ?? "", 250) || null,
    };
    const heist = here?.heist ?? file.heist;
    const feature: PlannedFeature = { slug, heist, isNew: !here, facts, records: [] };
    features.push(feature);
    if (!gates || isOlder) continue;

    // An earlier version's acceptance was of other work.
    const record = accepted.get(slug);
    const counts = record && (compareVersions(record.folder, file.folder) >= 0 || record.folder === filed.acceptedIn);
    const run = counts ? record.acceptance.runs.at(-1) : undefined;
    const standing = here ?? { ...facts, hasRepository: known.hasRepository, records: [], returns: [] };
    const planned = planGates({ path: file.path, feature: slug, gates, run }, standing);
    const { active = true, hasGates = true } = known.heists.get(heist) ?? {};
    const bar = here?.recordedHere ? "recorded-here" : (!active && "not-active") || (!hasGates && "not-in-build");
    gaps.push(...planned.gaps.filter(({ cause }) => !bar || cause !== "unticked"));
    if (!bar) feature.records = planned.records;
    else if (planned.records.length > 0) gaps.push(gap(bar, file.path, about));
  }
  return { features, gaps };
}
