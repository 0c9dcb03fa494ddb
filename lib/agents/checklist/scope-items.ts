import type { Dossier } from "@/lib/formats/dossier";
import { distinct, phrase } from "./text";

const MOST_ITEMS = 200;
const STORY_MARKS =
  /^(?:user story|story|ユーザーストーリー) ?\d{1,3} ?[-–—:：] ?| ?[(（](?:priority|優先度)[^)）]{0,12}[)）].*$/gi;
/** A comma beside one of these joins clauses, and not the items of a list. */
const CLAUSE =
  /^(?:but|so|which|who|when|if|because|with|without|including|such|then|for|in|to|not)\b|[はがをにでてしきりくばら]$/i;

/** "Sign-in, search, and export" is three items. */
function listedIn(sentence: string): string[] {
  const parts = sentence.replace(/まで(?:とする)?$/, "").split(/, (?:and )?|、/);
  const isList = parts.length >= 3 && parts.every((part) => part.length <= 45 && !CLAUSE.test(part));
  return isList && !/[(（:：]/.test(sentence) ? parts : [sentence];
}

/** What is to be built: the scope, or failing that the stories, or failing those the requirements. */
export function scopeItems({ entries: { scope, stories, requirements } }: Dossier): string[] {
  const entries = [scope, stories, requirements].find((list) => list.length > 0) ?? [];
  const items = entries.slice(0, MOST_ITEMS).map(({ statement }) => phrase(statement, 400).replace(STORY_MARKS, ""));
  const listed = items.length <= 2 ? items.flatMap(listedIn) : items;
  return distinct(
    listed.map((item) => item.trim()).filter((item) => /[\p{L}\p{N}]/u.test(item)),
    (item) => item,
  );
}
