import type { Entries } from "./dossier-entries";
import type { Field } from "./dossier-fields";
import { type Entry, entryOf } from "./entry";

const EXCLUDES =
  /\bout[- ]of[- ]scope\b|\b(?:is|are|stays?|remains?) (?:out|excluded|deferred)(?: for now| of this \w+)?\.?$|\bnot (?:in scope|included|part of this)\b|\bwe (?:will not|won't|are not going to) (?:build|do|support|cover|include)\b|対象外|スコープ外|範囲外|(?:含め|扱わ|やら|対応し|作ら)(?:ない|ず)。?$|見送/i;

export const DEADLINE =
  /\bdeadline\b|\b(?:done|ready|live|ship(?:ped)?|launch(?:ed)?|released?|finished|delivered) (?:by|before) (?:the end\b|next\b|Q[1-4]|\d|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))|納期|(?:[\d０-９来今]月|年度|期|年)[末中内]?までに/i;

/** What a sentence outside any known section says of itself. The first cue that fits counts. */
const CUES: [Field, RegExp][] = [
  ["outOfScope", EXCLUDES],
  ["constraints", DEADLINE],
  [
    "assumptions",
    /\b(?:we|i|this|it) (?:assumes?|presumes?|believes?)\b|\bassuming\b|\b(?:is|are) assumed\b|\b(?:probably|presumably|hopefully)\b|前提|と?仮定|想定して|はず(?:だ|です)?。?$|と思(?:う|います|われ)|だろう。?$|おそらく|たぶん/i,
  ],
  [
    "openQuestions",
    /[?？]$|\b(?:tbd|unclear|undecided|not (?:yet )?(?:sure|decided)|(?:don't|do not) (?:yet )?know)\b|未定|決まって(?:いない|いません)|不明|[分わ]か(?:らない|りません)/i,
  ],
  [
    "risks",
    /\b(?:the|a|one|main|biggest) (?:risk|danger|worry|concern)\b|\bwe (?:worry|fear)\b|\b(?:worried|afraid)\b|[恐おそ]れがあ|懸念|心配|リスクがあ|かもしれ/i,
  ],
  ["success", /\bsuccess (?:is|means|looks)|\bsucceed(?:s|ed)? (?:if|when)\b|成功(?:と|だ|です|の)|目標は/i],
];

const UNCLEAR = /\[NEEDS CLARIFICATION:? ?([^\]]{1,600})\]/i;

/** Files what the headings did not: plain sentences by their wording, and exclusions that stand under Scope. */
export function fileByCues(entries: Entries): Entries {
  const filed = { ...entries };
  const add = (field: Field, found: Entry[]) => {
    filed[field] = filed[field].concat(found);
  };

  filed.scope = entries.scope.filter(({ statement }) => !EXCLUDES.test(statement));
  add(
    "outOfScope",
    entries.scope.filter(({ statement }) => EXCLUDES.test(statement)),
  );
  // "Edge cases" mixes questions with behaviour that is already laid down.
  filed.openQuestions = entries.openQuestions.filter(({ text }) => !/\b(?:MUST|SHALL)\b|→ A:/.test(text));
  add(
    "openQuestions",
    [...entries.requirements, ...entries.success].flatMap(({ text, source }) => {
      const point = UNCLEAR.exec(text)?.[1];
      return point ? [{ ...entryOf(point, source), notes: [text.replace(UNCLEAR, "").trim()] }] : [];
    }),
  );

  const cued = Map.groupBy(
    [...entries.unfiled, ...entries.problem],
    ({ text }) => CUES.find(([, cue]) => cue.test(text))?.[0],
  );
  // Where the author kept a list, that list is the whole of it.
  for (const [field, found] of cued) if (field && filed[field].length === 0) add(field, found);
  return filed;
}
