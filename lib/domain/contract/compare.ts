import { diffArrays } from "diff";
import type { Risk } from "../grilling/outputs";
import type { FeatureChanges } from "./contract";
import type { ContractFeature, Terms } from "./terms";

export interface DiffLine {
  change: "added" | "removed" | "kept";
  /** Which part of a feature the line is. */
  field?: "title" | "side" | "criteria" | "declares";
  /** A risk's rating. */
  risk?: Risk;
  text: string;
}

const SECTIONS = ["summary", "objective", "requirements", "outOfScope", "risks", "assumptions", "rules"] as const;

export interface Diff {
  sections: { name: (typeof SECTIONS)[number]; lines: DiffLine[] }[];
  features: { slug: string; title: string; change: keyof FeatureChanges; lines: DiffLine[] }[];
}

type Line = Omit<DiffLine, "change">;

function linesOf(terms: Terms, name: (typeof SECTIONS)[number]): Line[] {
  if (name === "requirements") return terms.requirements.map(({ id, text }) => ({ text: `${id} ${text}` }));
  if (name === "risks") {
    return terms.risks.map(({ title, risk, mitigation }) => ({
      risk,
      text: mitigation ? `${title}\n${mitigation}` : title,
    }));
  }
  return [terms[name]].flat().map((text) => ({ text }));
}

function featureLines(feature: ContractFeature | undefined): Line[] {
  if (!feature) return [];
  const fields = ["title", "side", "criteria", "declares"] as const;
  return fields.flatMap((field) => [feature[field]].flat().map((text) => ({ field, text })));
}

/** Empty where nothing differs. */
function compareLines(before: Line[], after: Line[]): DiffLine[] {
  const comparator = (one: Line, other: Line) =>
    one.text === other.text && one.field === other.field && one.risk === other.risk;
  const lines = diffArrays(before, after, { comparator }).flatMap(({ added, removed, value }) =>
    value.map((line): DiffLine => ({ ...line, change: added ? "added" : removed ? "removed" : "kept" })),
  );
  return lines.some(({ change }) => change !== "kept") ? lines : [];
}

function compareFeatures(before: ContractFeature[], after: ContractFeature[]): Diff["features"] {
  const gone = before.filter(({ slug }) => !after.some((feature) => feature.slug === slug));
  return [...after, ...gone].flatMap(({ slug, title }) => {
    const [older, newer] = [before, after].map((features) => features.find((feature) => feature.slug === slug));
    const lines = compareLines(featureLines(older), featureLines(newer));
    const change = !older ? "added" : !newer ? "removed" : "changed";
    return lines.length > 0 ? [{ slug, title, change, lines } as const] : [];
  });
}

/** Only the sections and features that differ. */
export function compare(before: Terms, after: Terms): Diff {
  const sections = SECTIONS.map((name) => ({ name, lines: compareLines(linesOf(before, name), linesOf(after, name)) }));
  return {
    sections: sections.filter(({ lines }) => lines.length > 0),
    features: compareFeatures(before.features, after.features),
  };
}

export function isEmpty({ sections, features }: Diff): boolean {
  return sections.length + features.length === 0;
}

export function featureChanges(signed: Terms | undefined, terms: Terms): FeatureChanges {
  const features = compareFeatures(signed?.features ?? [], terms.features);
  const slugs = (kind: keyof FeatureChanges) =>
    features.filter(({ change }) => change === kind).map(({ slug }) => slug);
  return { added: slugs("added"), changed: slugs("changed"), removed: slugs("removed") };
}
