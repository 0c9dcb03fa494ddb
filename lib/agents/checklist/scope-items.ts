import type { Dossier } from "@/lib/formats/dossier";
import type { Entry } from "@/lib/formats/entry";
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

/** A path or a file's name at the head of an item. "Node.js" and the like are products. */
const FILE =
  /^(?:(?:[Aa]dd|[Cc]reate|[Ee]dit|[Uu]pdate) )?`?(?![A-Z][a-z]+\.js\b)(?:[\w.@~-]+\/)*(?:[\w.@-]*\.[a-z][a-z0-9]{1,9}|[\w.@-]+\/)`?(?=$|[\s:：(（]|\P{ASCII})/u;

/** Such an item is a step of the work, and no part of the product that could be put off. */
export function namesFile(item: string): boolean {
  return FILE.test(item);
}

const RULING_OUT =
  /^(?:no|we (?:will not|won['’]t|are not going to) (?:build|do|support|cover|include)) |^今回は、?| (?:is|are|stays?|remains?) (?:out(?: of scope)?|excluded|deferred|not (?:in scope|included|part of this))(?: for now| (?:of|for) this \w+)?$|(?:について|に)?は、?(?:今回は?)?(?:(?:対象|スコープ|範囲)外(?:と(?:する|します)|です|である)?|(?:含め|扱わ|やら|対応し|作ら)ない|見送る)$/gi;

/** The thing that is ruled out, without the words that rule it out. */
export function excludedItem({ statement }: Entry): string {
  const sentence = phrase(statement, 400);
  return sentence.replace(RULING_OUT, "") || sentence;
}
