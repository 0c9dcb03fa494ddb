import type { DrafterBrief, DrafterOutput } from "@/lib/domain/contract/drafter";
import { asLine, MOST_FEATURES, MOST_LINES, type Terms } from "@/lib/domain/contract/terms";
import { MOST_PROSE_CHARACTERS } from "@/lib/domain/input";
import { featureFor, nearest } from "./contract-features";
import { clip, fold, phrase } from "./text";
import type { Words } from "./words";

const MOST_WISHES = 20;
const ADD =
  /^(?:please )?add (?:a |the )?feature(?::| for| to) (.+)$|^(?:機能を?追加[:：] ?(.+)|(.+?機能)を追加(?:して(?:ください|ほしい)?|する)?)$/i;
const REMOVE =
  /^(?:please )?(?:remove|drop|leave out) (?:the feature )?(.+)$|^(.+?)(?:を|は)(?:削除|除外|外)(?:して(?:ください|ほしい)?|する|す)?$/i;

const subjectOf = (pattern: RegExp, wish: string) => pattern.exec(wish)?.slice(1).find(Boolean);

type Draft = Omit<DrafterOutput, "note">;

/** Each of these changes the draft and says what it did, or gives null if the wish is not of its kind. */
type Rule = (wish: string, draft: Draft, brief: DrafterBrief, words: Words) => string | null;

const addFeature: Rule = (wish, draft, brief, words) => {
  const item = subjectOf(ADD, wish);
  if (!item || draft.features.length >= MOST_FEATURES) return null;
  const x = words.quote(item, 400);
  if (draft.features.some(({ title }) => fold(title) === fold(item))) return words.say("contract.present", { x });
  draft.features.push(featureFor(item, draft.features, brief, words));
  draft.requirements.push({ id: null, kind: "functional", text: words.say("contract.delivers", { x }) });
  draft.outOfScope = draft.outOfScope.filter((line) => fold(line) !== fold(item));
  return words.say("contract.added", { x });
};

const remove: Rule = (wish, draft, _, { say, quote }) => {
  const named = subjectOf(REMOVE, wish);
  if (!named) return null;
  const isNamed = (name: string | null) => name !== null && fold(name) === fold(named);
  const feature = draft.features.find(({ slug, title }) => isNamed(slug) || isNamed(title));
  const delivers = feature && fold(say("contract.delivers", { x: quote(feature.title, 400) }));
  const requirements = draft.requirements.filter(({ id, text }) => !isNamed(id) && fold(text) !== delivers);
  const features = draft.features.filter((other) => other !== feature);
  if (!feature && requirements.length === draft.requirements.length)
    return say("contract.unfound", { x: quote(named) });
  if (features.length === 0 || requirements.length === 0) return say("contract.last", { x: quote(named) });
  const gone = draft.requirements.filter((one) => !requirements.includes(one)).map(({ text }) => text);
  for (const kept of features) {
    const criteria = kept.criteria.filter((criterion) => !gone.includes(criterion));
    if (criteria.length > 0) kept.criteria = criteria;
  }
  // A requirement that stays has to be checked somewhere.
  features[0]?.criteria.push(
    ...(feature?.criteria ?? []).filter((line) => requirements.some(({ text }) => text === line)),
  );
  Object.assign(draft, { features, requirements });
  if (feature) draft.outOfScope.push(feature.title);
  return say("contract.removed", { x: quote(feature?.title ?? named) });
};

const keepAsRequirement: Rule = (wish, draft, _, { say, quote }) => {
  const text = asLine(wish);
  if (draft.requirements.some((one) => one.text === text)) return say("contract.present", { x: quote(wish) });
  const named = draft.features.find(({ slug }) => wish.match(/#[\w-]+/g)?.some((tag) => tag === `#${slug}`));
  const feature = named ?? nearest(draft.features, wish) ?? draft.features[0];
  draft.requirements.push({ id: null, kind: "functional", text });
  feature?.criteria.push(text);
  return say("contract.required", { x: quote(wish, 120), slug: feature?.slug ?? "" });
};

/** Rules cannot understand a request. They know two forms of it, and keep any other line as a requirement. */
export function redraft(current: Terms, brief: DrafterBrief, words: Words): DrafterOutput {
  const { say, quote, list, sentences } = words;
  const { summary, objective, requirements, outOfScope, features } = structuredClone(current);
  const draft: Draft = { summary, objective, requirements, outOfScope, features };
  const lines = (brief.request ?? "").split("\n").flatMap((line) => line.replace(/^\s*(?:[-*] |・)/, "").trim() || []);
  const done = lines.slice(0, MOST_WISHES).map((line) => {
    const wish = phrase(line, 1500);
    return (
      addFeature(wish, draft, brief, words) ??
      remove(wish, draft, brief, words) ??
      keepAsRequirement(line, draft, brief, words)
    );
  });

  const titles = ({ features }: Draft) => features.map(({ title }) => title);
  const since = (name: string, these: string[], those: string[]) => {
    const items = these.filter((title) => !those.includes(title)).map((title) => quote(title, 120));
    return items.length > 0 && say(`contract.${name}`, { items: list(items) });
  };
  const [before, after] = [titles(current), titles(draft)];
  return {
    ...draft,
    summary: clip(
      sentences([draft.summary, since("nowAlso", after, before), since("noLonger", before, after)]),
      MOST_PROSE_CHARACTERS,
    ),
    features: draft.features.map((feature) => ({ ...feature, criteria: feature.criteria.slice(0, MOST_LINES) })),
    requirements: draft.requirements.slice(0, MOST_LINES),
    outOfScope: draft.outOfScope.slice(0, MOST_LINES),
    note: clip(
      sentences([
        lines.length > MOST_WISHES && say("contract.unread", { count: MOST_WISHES }),
        ...done,
        say("contract.forms"),
      ]),
      4000,
    ),
  };
}
