import type { IdeaVerdict } from "@/lib/domain/grilling/outputs";
import { isGrave, isOwnKey } from "./point";
import type { Sheet } from "./sheet";
import { isUnread, lastWords, type Stance } from "./stances";
import { clip, PARAGRAPH } from "./text";

/** The need and the weighty assumptions on which the last answer chose no option. */
function unconfirmedIn(stances: Stance[]): Stance[] {
  return stances.filter(({ point, choice }) => {
    const isWeighty = point.kind === "need" || (point.kind === "assumption" && (isGrave(point) || !point.level));
    return isWeighty && choice === null && !stances.some((later) => later.point.key.startsWith(`${point.key}:`));
  });
}

export function verdictOf(all: Stance[], { brief, say, quote, sentences }: Sheet): IdeaVerdict {
  const stances = lastWords(all);
  const having = (effect: Stance["effect"]) => stances.filter((stance) => stance.effect === effect);
  const reasonOf = ({ answer, outcome }: Stance) => say("stance.numbered", { number: answer.number, outcome });

  const fatal = having("rejects");
  if (fatal.length > 0) return { result: "REJECT", reasons: fatal.map(reasonOf), refinedObjective: null };

  const changes = having("refines");
  const unconfirmed = unconfirmedIn(stances);
  const challenges = [...unconfirmed, ...changes];
  const grounds = having("decides").filter(({ point }) => point.kind === "need" || point.kind === "assumption");
  const open = brief.answers.filter(({ unknown }) => unknown).length;
  const unread = stances.filter(isUnread).length;
  const foreign = brief.answers.filter(({ key, unknown }) => !isOwnKey(key) && !unknown).length;
  const unasked = brief.skipped.filter(({ why }) => why === "unasked").length;
  const reasons = [
    ...(challenges.length > 0 ? challenges : grounds).slice(0, 8).map(reasonOf),
    ...(challenges.length > 0 ? [] : [say("verdict.unchanged")]),
    ...(open > 0 ? [say("verdict.open", { count: open })] : []),
    ...(unread > 0 ? [say("verdict.unread", { count: unread })] : []),
    ...(foreign > 0 ? [say("verdict.foreign", { count: foreign })] : []),
    ...(unasked > 0 ? [say("verdict.unasked", { count: unasked })] : []),
  ];
  if (challenges.length === 0) return { result: "SOUND", reasons, refinedObjective: null };

  const toConfirm = unconfirmed.map(({ point }) => say(`${point.kind}.about`, { x: quote(point.subject) }));
  const confirm = toConfirm.length > 0 && say("verdict.confirm", { points: toConfirm.join(say("verdict.between")) });
  const amendments = clip(sentences([confirm, ...changes.map(({ outcome }) => outcome)]), PARAGRAPH / 2);
  const refinedObjective = `${clip(brief.objective, PARAGRAPH - amendments.length)}\n\n${amendments}`;
  return { result: "CHALLENGE", reasons, refinedObjective };
}
