import type { IdeaVerdict } from "@/lib/domain/grilling/outputs";
import { isOwnKey } from "./point";
import type { Sheet } from "./sheet";
import { lastWords, type Stance } from "./stances";
import { clip, PARAGRAPH } from "./text";

export function verdictOf(all: Stance[], { brief, say, sentences }: Sheet): IdeaVerdict {
  const stances = lastWords(all);
  const having = (effect: Stance["effect"]) => stances.filter((stance) => stance.effect === effect);
  const reasonOf = ({ answer, outcome }: Stance) => say("stance.numbered", { number: answer.number, outcome });

  const fatal = having("rejects");
  if (fatal.length > 0) return { result: "REJECT", reasons: fatal.map(reasonOf), refinedObjective: null };

  const changes = having("refines");
  const grounds = having("decides").filter(({ point }) => point.kind === "need" || point.kind === "assumption");
  const open = brief.answers.filter(({ unknown }) => unknown).length;
  const unread = stances.filter(({ choice, answer }) => choice === null && !answer.unknown).length;
  const foreign = brief.answers.filter(({ key, unknown }) => !isOwnKey(key) && !unknown).length;
  const unasked = brief.skipped.filter(({ why }) => why === "unasked").length;
  const reasons = [
    ...(changes.length > 0 ? changes : grounds).slice(0, 8).map(reasonOf),
    ...(changes.length > 0 ? [] : [say("verdict.unchanged")]),
    ...(open > 0 ? [say("verdict.open", { count: open })] : []),
    ...(unread > 0 ? [say("verdict.unread", { count: unread })] : []),
    ...(foreign > 0 ? [say("verdict.foreign", { count: foreign })] : []),
    ...(unasked > 0 ? [say("verdict.unasked", { count: unasked })] : []),
  ];
  if (changes.length === 0) return { result: "SOUND", reasons, refinedObjective: null };

  const amendments = clip(sentences(changes.map(({ outcome }) => outcome)), PARAGRAPH / 2);
  const refinedObjective = `${clip(brief.objective, PARAGRAPH - amendments.length)}\n\n${amendments}`;
  return { result: "CHALLENGE", reasons, refinedObjective };
}
