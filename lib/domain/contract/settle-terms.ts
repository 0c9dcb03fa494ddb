import type { Conclusions } from "../grilling/conclusions";
import { refuse } from "../refusal";
import { freeSlug, slugFrom } from "../slug";
import type { DrafterOutput } from "./drafter";
import type { Surroundings } from "./surroundings";
import { asLine, type GivenTerms, MOST_LINES, type Requirement, type Terms } from "./terms";

export type Carried = Pick<Terms, "risks" | "assumptions" | "rules">;

const PREFIXES = { functional: "FR", "non-functional": "NFR" } as const;

/** What the Grilling left open. `plain` takes the Markdown out of an agent's words. */
export function carriedFrom(conclusions: Conclusions, rules: string[], plain: (markdown: string) => string): Carried {
  const { unresolved, ideaAnswers, designAnswers, closingAnswers } = conclusions;
  const unknown = [...ideaAnswers, ...designAnswers, ...closingAnswers].filter((answer) => answer.unknown);
  return {
    risks: unresolved.map(({ title, risk, mitigation }) => ({
      title: asLine(title),
      risk,
      mitigation: plain(mitigation).trim() || null,
    })),
    assumptions: unknown.map(({ prompt }) => asLine(prompt)),
    rules: rules.flatMap((rule) => asLine(rule) || []).slice(0, MOST_LINES),
  };
}

/** A requirement keeps its number for good, and a number that was signed is never given to another. */
function numbered(given: GivenTerms["requirements"], earlier: Terms[]): Requirement[] {
  const known = earlier.flatMap(({ requirements }) => requirements);
  const free = [...(earlier.at(-1)?.requirements ?? [])];
  const claim = (matches: (older: Requirement) => boolean) => {
    const place = free.findIndex(matches);
    return place < 0 ? null : (free.splice(place, 1)[0]?.id ?? null);
  };
  const named = given.map(({ id, kind }) => claim((older) => older.id === id && older.kind === kind));
  const last = { functional: 0, "non-functional": 0 };
  for (const { id, kind } of known) last[kind] = Math.max(last[kind], Number(id.split("-")[1]));

  return given.map(({ kind, text }, index) => {
    const kept = named[index] ?? claim((older) => older.text === text && older.kind === kind);
    return { id: kept ?? `${PREFIXES[kind]}-${String(++last[kind]).padStart(3, "0")}`, kind, text };
  });
}

/** The Don's own text. A slug that cannot be had is refused, since they chose it. */
export function termsFromEdit(given: GivenTerms, { earlier, handMade, taken }: Surroundings): Terms {
  const chosen = given.features.map(({ slug }) => slug);
  const past = [...earlier.flatMap(({ features }) => features), ...handMade].map(({ slug }) => slug);
  const used = [...taken, ...past, ...chosen.flatMap((slug) => slug ?? [])];
  const features = given.features.map((feature, index) => {
    const slug = feature.slug ?? freeSlug(slugFrom(feature.title, "feature"), used);
    const isRepeated = feature.slug !== null && chosen.indexOf(slug) < index;
    if (isRepeated || taken.includes(slug)) refuse("slug-taken", { field: `terms.features.${index}.slug`, slug });
    used.push(slug);
    return { ...feature, slug };
  });
  return { ...given, requirements: numbered(given.requirements, earlier), features };
}

/** The drafter's text. It cannot touch what code carried in, nor drop what a person wrote into a feature it takes over. */
export function termsFromDraft(
  draft: DrafterOutput,
  first: Carried,
  { earlier, handMade, taken }: Surroundings,
): Terms {
  const current = earlier.at(-1);
  const { risks, assumptions, rules } = current ?? first;
  const used = [...taken, ...[...draft.features, ...handMade].map(({ slug }) => slug)];
  const lines = (texts: string[]) => [...new Set(texts.map((text) => asLine(text)))].slice(0, MOST_LINES);
  const features = draft.features.map(({ slug: wanted, title, side, criteria, declares }) => {
    const slug = taken.includes(wanted) ? freeSlug(wanted.slice(0, 58), used) : wanted;
    used.push(slug);
    const isNew = !current?.features.some((feature) => feature.slug === slug);
    const byHand = isNew ? handMade.find((feature) => feature.slug === slug) : undefined;
    return {
      slug,
      title: asLine(title),
      side,
      criteria: lines([...(byHand?.criteria ?? []), ...criteria]),
      declares: lines([...(byHand?.declares ?? []), ...declares]),
    };
  });
  const requirements = draft.requirements.map((requirement) => ({ ...requirement, text: asLine(requirement.text) }));
  return {
    summary: draft.summary,
    objective: draft.objective,
    requirements: numbered(requirements, earlier),
    features,
    outOfScope: lines(draft.outOfScope),
    ...{ risks, assumptions, rules },
  };
}
