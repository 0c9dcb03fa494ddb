import { createHash } from "node:crypto";
import { isStanding } from "../findings/finding";
import { fitLine, fitProse } from "./fit";
import { ofKind } from "./known";
import type { Destination, FiledFinding, FiledRun, RecordFile } from "./records";
import { type Gap, gap } from "./report";

export type PlannedFinding = Omit<FiledFinding, "id"> & { key: string; heist: string; returnTo: Destination };
export type PlannedNote = { key: string; heist: string; title: string; text: string; feature: string | null };

/** `place` tells it from one of the same title elsewhere. An open question is a note by nature, and no gap. */
type Entry = { finding: FiledFinding; file: RecordFile; place: string; isQuestion?: boolean };

/** Hora Kit never edits a finding. That it was mended shows in a later run's verdict. */
function runEntries(files: RecordFile[]): Entry[] {
  const runs = ofKind(files, "acceptance").flatMap((file) => file.acceptance.runs.map((run) => ({ file, run })));
  return [...Map.groupBy(runs, ({ file }) => file.acceptance.feature)].flatMap(([feature, history]) => {
    const last = (holds: (run: FiledRun) => boolean) => history.findLastIndex(({ run }) => holds(run));
    const [earned, claimed] = [last((run) => run.earned === "passed"), last((run) => run.claimsPass)];
    return history.flatMap(({ file, run }, index) =>
      run.findings.map((filed) => {
        const later = (index < earned && "resolved") || (index < claimed && "fix-claimed") || filed.status;
        const finding = { ...filed, status: filed.id || filed.accepted ? filed.status : later };
        return { finding, file, place: `run ${feature} ${run.number}` };
      }),
    );
  });
}

function questionEntries(files: RecordFile[]): Entry[] {
  return ofKind(files, "questions").flatMap((file) =>
    file.questions.flatMap(({ id, number, title, text, answered, feature, accepted }): Entry[] => {
      const place = `question ${number}`;
      if (answered) return accepted.map((finding) => ({ finding, file, place }));
      const nowhere = { returnTo: null, path: null, line: null, accepted: null };
      const finding = { ...nowhere, id, title, text, foundIn: feature, severity: "info", status: "open" } as const;
      return [{ finding, file, place, isQuestion: true }];
    }),
  );
}

/** An export's feature files and plan come first, since they say how each finding stands now. */
export function entriesIn(files: RecordFile[]): Entry[] {
  const listed = files.flatMap((file): Entry[] => {
    if (file.kind === "plan") return file.plan.findings.map((finding) => ({ finding, file, place: "plan" }));
    if (file.kind !== "feature") return [];
    return file.feature.findings.map((finding) => ({ finding, file, place: `feature ${file.feature.slug}` }));
  });
  return [...listed, ...runEntries(files), ...questionEntries(files)];
}

const keyOf = (...parts: unknown[]) => createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);

export const isKey = (id: string | null): id is string => /^[\w-]{1,64}$/.test(id ?? "");

/** What is new of the files' findings and open questions. One with nowhere to go becomes a note. */
export function planFindings(files: RecordFile[], keys: Set<string>, hasFeature: (slug: string) => boolean) {
  const [findings, notes, gaps]: [PlannedFinding[], PlannedNote[], Gap[]] = [[], [], []];
  const repeats = new Map<string, number>();
  const seen = new Set<string>();
  for (const { finding, file, place, isQuestion } of entriesIn(files)) {
    const { id, returnTo, severity, status } = finding;
    const { heist, path } = file;
    const title = fitLine(finding.title) || fitLine(path);
    const same = keyOf(heist, place, id ?? title);
    repeats.set(same, (repeats.get(same) ?? 0) + 1);
    const key = isKey(id) ? id : keyOf(same, repeats.get(same));
    if (seen.has(key)) continue;
    seen.add(key);

    const placed = returnTo !== null && hasFeature(returnTo.feature);
    const accepted = finding.accepted !== null && isStanding(finding) ? fitProse(finding.accepted) || path : null;
    if (accepted) gaps.push(gap(placed ? "requested" : "accepted-nowhere", path, { words: title }));
    if (returnTo && !placed) gaps.push(gap("unknown-feature", path, { ...returnTo, words: title }));
    if (!returnTo && !id && !isQuestion) gaps.push(gap("no-destination", path, { words: title }));
    if (keys.has(key)) continue;

    const foundIn = finding.foundIn && hasFeature(finding.foundIn) ? finding.foundIn : null;
    const text = fitProse(finding.text);
    if (placed) {
      const cited = fitLine(finding.path ?? "", 1000) || null;
      const facts = { title, text: text || title, severity, status, path: cited, line: cited ? finding.line : null };
      findings.push({ ...facts, key, heist, returnTo, foundIn, accepted });
    } else {
      const whole = accepted && !id ? fitProse(`${text}\n\n${accepted}`) : text;
      notes.push({ key, heist, title, text: whole, feature: foundIn });
    }
  }
  return { findings, notes, gaps };
}
