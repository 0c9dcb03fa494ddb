import { titleFrom } from "../heists/title";
import { refuse } from "../refusal";
import { fitLine, fitProse } from "./fit";
import { type Known, ofKind } from "./known";
import { compareVersions, MOST_IMPORTED } from "./layout";
import { planFeatures } from "./plan-features";
import { planFindings } from "./plan-findings";
import type { RecordFile } from "./records";
import { GAP_KINDS, type Gap, gap, type ImportReport } from "./report";

/** The two folders, read. */
export interface Folder {
  files: RecordFile[];
  /** The files that are no records, or could not be read. */
  unplaced: Gap[];
  digest: string;
}

export function checkLimit(of: keyof typeof MOST_IMPORTED, count: number): void {
  if (count > MOST_IMPORTED[of]) refuse("import-too-large", { of, limit: MOST_IMPORTED[of] });
}

/** A heist with nothing agreed or built yet starts in Recon, where its dossier waits for the Don's approval. */
function planHeist(slug: string, files: RecordFile[], known: Known, hasFeatures: boolean) {
  const [dossier, plan] = [ofKind(files, "dossier").at(-1), ofKind(files, "plan").at(-1)?.plan];
  const contract = ofKind(files, "contract").at(-1)?.contract;
  const name = fitLine(files[0]?.folder ?? "", 200) || slug;
  const objective = fitProse(plan?.objective || contract?.objective || dossier?.objective || name) || name;
  const title = fitLine(plan?.title ?? contract?.title ?? dossier?.title ?? titleFrom(objective), 200) || name;
  const here = known.heists.get(slug);
  const adopt = !dossier || hasFeatures || contract?.signed === true;
  return { slug, title: here?.title ?? title, isNew: !here, objective, dossier, adopt };
}

/** What a file says that Sekisho takes only from a person, or from a run of its own. */
function gapsIn(file: RecordFile, known: Known): Gap[] {
  const { path } = file;
  if (file.kind === "contract" && file.contract.signed) {
    return [gap("signature", path, { words: fitLine(file.contract.signatories.join(", ")) })];
  }
  if (file.kind === "dossier") {
    const here = known.heists.get(file.heist);
    // An export puts front matter above a dossier that has none.
    const isSame = known.digests.get(path) === file.digest || (here?.dossier && file.text.endsWith(here.dossier));
    return here && !isSame ? [gap("kept", path)] : [];
  }
  if (file.kind === "constitution") return [file.text, ""].includes(known.constitution) ? [] : [gap("kept", path)];
  if (file.kind !== "acceptance") return [];
  const { feature, runs } = file.acceptance;
  return runs.flatMap(({ number: run, claimed, claimsPass, earned, lacking, results }) => {
    const about = { run, earned, lacking, words: fitLine(claimed), ...(feature && { feature }) };
    const quoted = results.slice(0, 10).map((result) => fitLine(result, 200));
    if (claimsPass && earned !== "passed") return gap("run-unearned", path, { ...about, results: quoted });
    return feature === null && earned === "passed" ? gap("sweep", path, { run }) : [];
  });
}

/** Everything that an import of this folder would write, and its report. The preview and the import share it. */
export function planImport(folder: Folder, known: Known) {
  const isChanged = ({ path, digest }: RecordFile) => known.digests.get(path) !== digest;
  const isShut = ({ heist }: RecordFile) => known.heists.get(heist)?.active === false;
  const files = folder.files
    .filter((file) => !isShut(file))
    .sort((one, other) => compareVersions(one.folder, other.folder) || compareVersions(one.path, other.path));

  const { features, gaps: gateGaps } = planFeatures(files, known);
  const slugs = new Set([...known.features.keys(), ...features.map(({ slug }) => slug)]);
  const built = new Set(features.map(({ heist }) => heist));
  const byHeist = Map.groupBy(files, ({ heist }) => heist);
  byHeist.delete("");
  const {
    findings,
    notes,
    gaps: findingGaps,
  } = planFindings(files, known, {
    hasFeature: (slug) => slugs.has(slug),
    hasHeist: (slug) => byHeist.has(slug) || known.heists.get(slug)?.active === true,
  });
  const heists = [...byHeist].map(([slug, own]) => planHeist(slug, own, known, built.has(slug)));
  checkLimit("heists", heists.length);
  checkLimit("features", features.length);
  checkLimit("findings", findings.length + notes.length);

  const constitution = known.constitution === "" ? (ofKind(files, "constitution")[0]?.text ?? null) : null;
  const originals = files.filter(isChanged);
  const records = features.flatMap((feature) => feature.records);
  const counts = {
    heists: heists.filter(({ isNew }) => isNew).length,
    features: features.filter(({ isNew }) => isNew).length,
    passes: records.filter(({ kind }) => kind === "met").length,
    findings: findings.length,
    requests: findings.filter(({ accepted }) => accepted).length,
    notes: notes.length,
    files: originals.length,
  };
  const gaps = [
    files.flatMap((file) => gapsIn(file, known)),
    gateGaps,
    findingGaps,
    folder.files.filter((file) => isShut(file) && isChanged(file)).map(({ path }) => gap("not-active", path)),
    folder.unplaced,
  ].flat();
  const report: ImportReport = {
    digest: folder.digest,
    changes: records.length > 0 || constitution !== null || Object.values(counts).some((count) => count > 0),
    counts,
    constitution: constitution !== null,
    heists: heists.map(({ slug, title, isNew }) => ({ slug, title, isNew })),
    features: features.map(({ slug, heist, isNew, facts, records }) => {
      const gatesOf = (wanted: string) => records.filter(({ kind }) => kind === wanted).map(({ gate }) => gate);
      return {
        slug,
        title: facts.title,
        heist,
        isNew,
        passed: gatesOf("met"),
        notApplicable: gatesOf("not-applicable"),
      };
    }),
    runs: ofKind(files, "acceptance").flatMap(({ path, acceptance: { feature, runs } }) =>
      runs.map(({ number, claimed, earned }) => ({ path, feature, number, claimed: fitLine(claimed), earned })),
    ),
    gaps: GAP_KINDS.flatMap((kind) => gaps.filter((one) => one.kind === kind)),
  };
  return { heists, features, findings, notes, constitution, originals, report };
}

export type ImportPlan = ReturnType<typeof planImport>;
