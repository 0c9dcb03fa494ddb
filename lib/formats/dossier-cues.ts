import type { Entries } from "./dossier-entries";
import type { Field } from "./dossier-fields";
import { type Entry, entryOf } from "./entry";

const EXCLUDES =
  /\bout[- ]of[- ]scope\b|\b(?:is|are|stays?|remains?) (?:out|excluded|deferred)(?: for now| of this \w+)?\.?$|\bnot (?:in scope|included|part of this)\b|\bwe (?:will not|won't|are not going to) (?:build|do|support|cover|include)\b|対象外|スコープ外|範囲外|(?:含め|扱わ|やら|対応し|作ら)(?:ない|ず)。?$|見送/i;

export const DEADLINE =
  /\bdeadline\b|\b(?:done|ready|live|ship(?:ped)?|launch(?:ed)?|released?|finished|delivered) (?:by|before) (?:the end\b|next\b|Q[1-4]|\d|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))|納期|(?:[\d０-９来今]月|年度|期|年)[末中内]?までに/i;

const FIRST_VERSION =
  /^(?:the |our )?(?:first (?:version|release)|mvp|v1) (?:(?:will|would|should|must) )?(?:only )?(?:covers?|includes?|ha(?:s|ve)|supports?) |^(?:最初の版|初版|初回リリース|MVP)では、?/i;
const ASSUMES = /^(?:we|i) (?:assume|presume|believe)(?: that)? /i;
/** Words that only announce what follows, which reads better without them. */
const LEAD_INS = [
  ASSUMES,
  FIRST_VERSION,
  /^(?:(?:the|an?|another|one|my|our) (?:main |biggest )?(?:risk|danger|worry|concern|fear) is|(?:we|i) (?:worry|fear)) that /i,
];
const TASK =
  /^(?:add|allow|build|cache|create|display|enable|export|import|let|make|migrate|move|provide|remove|replace|retire|send|show|split|store|track|update) /i;
const LIKENED =
  /\b(?:(?:be|is|it's|works?|something|bit|much) like|[Ss]imilar to|[Ii]nspired by|alternative to) (\p{Lu}[\w.+-]{0,30}\w(?: \p{Lu}\w{1,30}){0,2})|([A-Z][A-Za-z\d]{1,30}) ?(?:のような|みたいな)/u;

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
    /\b(?:the|an?|another|one|my|our|main|biggest) (?:risk|danger|worry|concern|fear)\b|\b(?:we|i) (?:worry|fear)\b|\b(?:worried|afraid)\b|[恐おそ]れがあ|懸念|心配|リスクがあ|かもしれ/i,
  ],
  ["scope", FIRST_VERSION],
  ["success", /\bsuccess (?:is|means|looks)|\bsucceed(?:s|ed)? (?:if|when)\b|成功(?:と|だ|です|の)|目標は/i],
];

const UNCLEAR = /\[NEEDS CLARIFICATION:? ?([^\]]{1,600})\]/i;

function withoutLeadIn(entry: Entry): Entry {
  const statement = LEAD_INS.reduce((text, leadIn) => text.replace(leadIn, ""), entry.statement);
  return statement ? { ...entry, statement } : entry;
}

/** "Search and export; billing is out" says two things. */
function apartFromExclusion(entry: Entry): Entry[] {
  const [kept = "", excluded = "", ...more] = entry.statement.split(/; |, but |(?:とし|のみで|だが)、/);
  const isTwo = more.length === 0 && EXCLUDES.test(excluded) && !EXCLUDES.test(kept) && kept !== "";
  return isTwo ? [entryOf(kept, entry.source), entryOf(excluded, entry.source)] : [entry];
}

/** Files what the headings did not: plain sentences by their wording, and exclusions that stand under Scope. */
export function fileByCues(entries: Entries): Entries {
  const filed = { ...entries };
  const add = (field: Field, found: Entry[]) => {
    filed[field] = filed[field].concat(found.map(withoutLeadIn));
  };
  const move = (from: Field, to: Field, cue: RegExp) => {
    add(
      to,
      filed[from].filter(({ statement }) => cue.test(statement)),
    );
    filed[from] = filed[from].filter(({ statement }) => !cue.test(statement));
  };

  filed.scope = entries.scope.flatMap(apartFromExclusion);
  move("scope", "outOfScope", EXCLUDES);
  // "Risks and assumptions" is often one list.
  move("risks", "assumptions", ASSUMES);
  // "Edge cases" mixes questions with behaviour that is already laid down.
  filed.openQuestions = entries.openQuestions.filter(({ text }) => !/\b(?:MUST|SHALL)\b|→ A:/.test(text));
  add(
    "openQuestions",
    [...entries.requirements, ...entries.success].flatMap(({ text, source }) => {
      const point = UNCLEAR.exec(text)?.[1];
      return point ? [{ ...entryOf(point, source), notes: [text.replace(UNCLEAR, "").trim()] }] : [];
    }),
  );

  const loose = [...entries.unfiled, ...entries.problem].flatMap(apartFromExclusion);
  const cued = Map.groupBy(loose, ({ text }) => CUES.find(([, cue]) => cue.test(text))?.[0]);
  // Where the author kept a list, that list is the whole of it.
  for (const [field, found] of cued) if (field && filed[field].length === 0) add(field, found);

  // One such line alone is the objective.
  const tasks = (cued.get(undefined) ?? []).filter(({ statement }) => TASK.test(statement));
  if (tasks.length > 1 && filed.scope.length + filed.stories.length + filed.requirements.length === 0)
    add("scope", tasks);
  if (filed.analogues.length === 0) {
    filed.analogues = [...entries.objective, ...loose].flatMap(({ text, source }) => {
      const [, english, japanese] = LIKENED.exec(text) ?? [];
      const name = english ?? japanese;
      return name ? [{ ...entryOf(name, source), notes: [text] }] : [];
    });
  }
  return filed;
}
