import type { AxeFinding } from "../commands/evidence";
import { isMoreSevere, type Severity } from "../severity";
import { firstCharacters } from "../shorten";
import type { NewFinding } from "./answers";

/** A finding of an earlier step or run. `feature` and `gate` are as first filed, whatever a checker has made of them. */
export interface Known extends Pick<NewFinding, "title" | "path" | "evidence" | "feature" | "gate" | "severity"> {
  id: string;
  status: string;
  tolerated: boolean;
  /** The highest severity that it has ever had, so that a checker's downgrade stands. */
  reported: Severity;
}

/** With no `known`, it is new. */
export interface Showing {
  found: NewFinding;
  known?: Known;
}

const identityOf = ({ title, path, feature, gate }: Known | NewFinding) => JSON.stringify([title, path, feature, gate]);
const isResolved = ({ status }: Known) => status === "resolved";
const lastIf = (test: (known: Known) => boolean) => (a: Known, b: Known) => Number(test(a)) - Number(test(b));

/** Two answers may give one defect, word for word. */
function withoutRepeats(found: NewFinding[]): NewFinding[] {
  return [...Map.groupBy(found, (one) => identityOf(one) + one.evidence).values()].map((same) => ({
    ...same.reduce((worst, one) => (isMoreSevere(one.severity, worst.severity) ? one : worst)),
    screenshots: same.flatMap(({ screenshots }) => screenshots),
  }));
}

/** One to one, and by evidence first. In doubt, a tolerated finding is taken only if no other could be meant. */
export function matchFindings(found: NewFinding[], earlier: Known[]): Showing[] {
  const showings = withoutRepeats(found).map((one): Showing => ({ found: one }));
  const candidates = earlier.filter(({ status }) => status !== "refuted").sort(lastIf(isResolved));
  for (const [identity, alike] of Map.groupBy(showings, (showing) => identityOf(showing.found))) {
    let free = candidates.filter((known) => identityOf(known) === identity);
    for (const showing of alike) {
      showing.known = free.find(({ evidence }) => evidence === showing.found.evidence);
      free = free.filter((known) => known !== showing.known);
    }
    const reworded = alike.filter(({ known }) => !known);
    const usable = free.filter(({ tolerated }) => !tolerated || reworded.length <= free.length);
    usable.sort(lastIf(({ tolerated }) => tolerated));
    for (const [index, showing] of reworded.entries()) showing.known = usable[index];
  }
  return showings;
}

const MOST_TARGET_CHARACTERS = 500;
const lineOf = (target: string) => firstCharacters(target.replaceAll("\n", " "), MOST_TARGET_CHARACTERS);

/** A line for each element, by which a later run knows it again. */
const axeEvidence = ({ rule, impact, targets, helpUrl }: AxeFinding) =>
  [`axe: ${rule} (${impact})`, ...targets.map(lineOf), helpUrl].join("\n");

/** Element by element, so that a tolerance or a refutation covers only those that its finding lists. */
export function matchViolation(
  violation: AxeFinding,
  found: Omit<NewFinding, "evidence">,
  earlier: Known[],
): Showing[] {
  const candidates = earlier
    .filter(({ title, evidence }) => title === found.title && evidence.startsWith(`axe: ${violation.rule} (`))
    .sort(lastIf(isResolved));
  const listing = (target: string) => candidates.find(({ evidence }) => evidence.split("\n").includes(lineOf(target)));
  return [...Map.groupBy(violation.targets, listing)].map(([known, targets]) => ({
    found: { ...found, evidence: axeEvidence({ ...violation, targets }) },
    known,
  }));
}
