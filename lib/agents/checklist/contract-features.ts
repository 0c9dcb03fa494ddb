import type { DrafterBrief } from "@/lib/domain/contract/drafter";
import { asLine, type ContractFeature } from "@/lib/domain/contract/terms";
import type { Side } from "@/lib/domain/features/feature";
import { freeSlug, slugFrom } from "@/lib/domain/slug";
import { fold, phrase, termsOf } from "./text";
import type { Words } from "./words";

const SMALL_WORDS = /\b(?:an?|the|of|for|to|and|or|in|on|at|by|from|with|that|their|its|each|can|must|should)\b/gi;
const ENDPOINT = /\b(?:GET|POST|PUT|PATCH|DELETE) \/[\w/{}:.-]*[\w}]/g;
const SCREEN = /\b(?:screens?|pages?|forms?|buttons?|views?|dashboards?|apps?)\b|画面|ページ|ボタン|フォーム/i;
const SIDE_CUES: [Side, RegExp][] = [
  ["tool", /\b(?:cli|command[- ]line|subcommand|sdk)\b|コマンド/i],
  ["backend", /\b(?:api|endpoints?|webhooks?|cron|nightly|background job)\b|バッチ|エンドポイント/i],
];

/** A side other than `both` skips gates, so it takes a clear word for it and none for a screen. */
function sideOf(item: string): Side {
  return (!SCREEN.test(item) && SIDE_CUES.find(([, cue]) => cue.test(item))?.[0]) || "both";
}

/** The feature for one item of the scope. One that was added by hand under the same title is taken over. */
export function featureFor(
  item: string,
  others: ContractFeature[],
  { handMade, taken, earlier }: DrafterBrief,
  { say, quote }: Words,
): ContractFeature {
  const x = quote(item, 400);
  const criteria = [say("contract.criterion", { x })];
  const byHand = handMade.find(
    ({ slug, title }) => fold(title) === fold(item) && !others.some((other) => other.slug === slug),
  );
  if (byHand) return { ...byHand, criteria: byHand.criteria.length > 0 ? [...byHand.criteria] : criteria };

  const words = slugFrom(item.replace(SMALL_WORDS, " "), "").split("-").slice(0, 3).join("-");
  const known = [...others, ...handMade, ...earlier.flatMap(({ features }) => features)].map(({ slug }) => slug);
  return {
    slug: freeSlug(/[a-z]/.test(words) ? words : `feature-${others.length + 1}`, [...known, ...taken]),
    title: asLine(phrase(item, 200).replace(/^[a-z](?=[a-z]*\b)/, (letter) => letter.toUpperCase())),
    side: sideOf(item),
    criteria,
    declares: [...new Set(item.match(ENDPOINT) ?? [say("contract.declares", { x })])],
  };
}

/** The feature whose title shares most words with the text, if any does. */
export function nearest(features: ContractFeature[], text: string): ContractFeature | undefined {
  const terms = termsOf(text);
  const shared = features.map(({ title }) => [...termsOf(title)].filter((term) => terms.has(term)).length);
  const most = Math.max(...shared);
  return most > 0 ? features[shared.indexOf(most)] : undefined;
}
