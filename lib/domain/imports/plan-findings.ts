import { isStanding } from "../findings/finding";
import { sha256 } from "../sha256";
import { fitLine, fitProse } from "./fit";
import { type Known, ofKind } from "./known";
import type { Destination, FiledFinding, FiledRun, RecordFile } from "./records";
import { type Gap, gap } from "./report";

type PlannedFinding = Omit<FiledFinding, "id"> & { key: string; heist: string; returnTo: Destination };
type PlannedNote = { key: string; heist: string; title: string; text: string; feature: string | null };

/** `place` tells it from one of the same title elsewhere. An open question is a note by nature, and no gap unless it rates something. */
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
    file.questions.flatMap(
      ({ id, number, title, text, answered, feature, accepted, unaccepted, ratesMore }): Entry[] => {
        const place = `question ${number}`;
        const found = [...accepted, ...unaccepted].map((finding) => ({ finding, file, place }));
        if (answered && !ratesMore) return found;
        const nowhere = { returnTo: null, path: null, line: null, accepted: null };
        const finding = { ...nowhere, id, title, text, foundIn: feature, severity: "info", status: "open" } as const;
        return [...found, { finding, file, place, isQuestion: !ratesMore }];
      },
    ),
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

const keyOf = (...parts: unknown[]) => sha256(JSON.stringify(parts)).slice(0, 32);

export const isKey = (id: string | null): id is string => /^[\w-]{1,64}$/.test(id ?? "");

/** Each once. An export lists a finding beside the record that it first came from, which may be what accepts it. */
function keyed(entries: Entry[]): Map<string, Entry> {
  const repeats = new Map<string, number>();
  const known = new Map<string, Entry>();
  for (const entry of entries) {
    const { finding, file, place } = entry;
    const title = fitLine(finding.title) || fitLine(file.path);
    const same = JSON.stringify([file.heist, place, title]);
    if (!finding.id) repeats.set(same, (repeats.get(same) ?? 0) + 1);
    const key = isKey(finding.id) ? finding.id : keyOf(same, finding.id ?? repeats.get(same));
    const first = known.get(key);
    if (first) first.finding.accepted ??= finding.accepted;
    else known.set(key, { ...entry, finding: { ...finding, title } });
  }
  return known;
}

/** What the project will have once the files are in. */
type Places = Record<"hasFeature" | "hasHeist", (slug: string) => boolean>;

/** What is new of the files' findings and open questions. One with nowhere to go becomes a note. */
export function planFindings(files: RecordFile[], { keys, twoPeople }: Known, { hasFeature, hasHeist }: Places) {
  const [findings, notes, gaps]: [PlannedFinding[], PlannedNote[], Gap[]] = [[], [], []];
  for (const [key, { finding, file, isQuestion }] of keyed(entriesIn(files))) {
    const { id, returnTo, severity, title } = finding;
    // A file is not two people.
    const needsSecond = finding.status === "refuted" && twoPeople.includes(severity);
    const status = needsSecond ? "open" : finding.status;
    const { path } = file;
    const heist = finding.heist && hasHeist(finding.heist) ? finding.heist : file.heist;
    const placed = returnTo !== null && hasFeature(returnTo.feature);
    const accepted = finding.accepted !== null && isStanding({ status }) ? fitProse(finding.accepted) || path : null;
    if (accepted) gaps.push(gap(placed ? "requested" : "accepted-nowhere", path, { words: title }));
    if (returnTo && !placed) gaps.push(gap("unknown-feature", path, { ...returnTo, words: title }));
    if (!returnTo && !id && !isQuestion) gaps.push(gap("no-destination", path, { words: title }));
    if (keys.has(key)) continue;

    const foundIn = finding.foundIn && hasFeature(finding.foundIn) ? finding.foundIn : null;
    const text = fitProse(finding.text);
    if (placed) {
      // Only an export states a status. Any other finding is resolved by a run that earned its pass.
      if (id && (status === "resolved" || status === "refuted"))
        gaps.push(gap(`filed-${status}`, path, { ...returnTo, words: title }));
      if (needsSecond) gaps.push(gap("needs-second", path, { ...returnTo, words: title }));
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
