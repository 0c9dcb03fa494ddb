import { useDraft } from "@/components/ui/use-draft";
import type { GivenTerms, Terms } from "@/lib/domain/contract/terms";
import { freeSlug, slugFrom } from "@/lib/domain/slug";

interface Kept {
  /** The text that the edits began from. It stays when the page refreshes, so that a newer one is not overwritten. */
  basedOn: string;
  /** As typed: a list still has its blank lines. */
  terms: GivenTerms;
}

function parse(json: string): Kept | null {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** Edits that survive a reload. */
export function useTermsDraft(scope: string, stored: { id: string; terms: Terms }) {
  const [json, setJson, discard] = useDraft(`${scope}:contract`);
  const kept = parse(json) ?? { basedOn: stored.id, terms: stored.terms };
  const keep = (next: Kept) => setJson(JSON.stringify(next));
  return {
    ...kept,
    change: (fields: Partial<GivenTerms>) => keep({ ...kept, terms: { ...kept.terms, ...fields } }),
    rebase: () => keep({ ...kept, basedOn: stored.id }),
    discard,
  };
}

/** Without blank lines, and with empty text for a number or a slug that is yet to be given. */
export function tidied({ features, requirements, outOfScope, assumptions, rules, ...rest }: GivenTerms): Terms {
  const filled = (lines: string[]) => lines.flatMap((line) => line.trim() || []);
  return {
    ...rest,
    requirements: requirements.map((one) => ({ ...one, id: one.id ?? "" })),
    features: features.map((one) => ({
      ...one,
      slug: one.slug ?? "",
      criteria: filled(one.criteria),
      declares: filled(one.declares),
    })),
    outOfScope: filled(outOfScope),
    assumptions: filled(assumptions),
    rules: filled(rules),
  };
}

/** A diff tells features apart by their slugs, so a new one needs a stand-in. */
export function withSlugs(terms: Terms): Terms {
  const used = terms.features.map(({ slug }) => slug);
  const features = terms.features.map((feature) => {
    const slug = feature.slug || freeSlug(slugFrom(feature.title, "feature"), used);
    used.push(slug);
    return { ...feature, slug };
  });
  return { ...terms, features };
}
