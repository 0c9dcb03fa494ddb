import type { Reading } from "./sentence-reading";
import type { Sentence } from "./split-sentences";

const pattern = (source: string) => new RegExp(source, "i");

const MODAL = "(?:can|could|shall|should|will|would|must|may|might|won't|can't)";
const AUX = `(?:${MODAL}|is|are|was|were|am|do|does|did|has|have)(?:n't)?`;
const PRONOUN = "(?:i|we|you|they|he|she|there|anyone|anybody)";
const DETERMINER = "(?:the|a|an|this|that|these|those|your|our|their|its|any|each|every|all)";
const PREPOSITION = "(?:(?:by|for|to|in|on|at|from|with|under|until|of|within|after) )?";
const WH = `${PREPOSITION}(?:what|which|who|whom|whose|when|where|why|how)\\b`;
const NOT_SUBJECT = "(?!(?:be|been|not|never|also|only|still|have|need|to|\\w+ly)\\b)";

/** A question word with the verb before the subject, which a relative or embedded clause never has. */
const INVERTED_WH = pattern(
  `^(?:${PREPOSITION}(?:when|where|why|how(?: (?:long|often|soon|far|much))?)(?: ${AUX}|'s) ` +
    `|${PREPOSITION}(?:what|who)(?:'s| is| are) (?:the|your|our|it)\\b` +
    `|${WH}(?: (?!${PRONOUN}\\b|${DETERMINER}\\b|it\\b)[\\w-]+){0,3} (?:${AUX} ${PRONOUN}|(?:${MODAL}|do|does|did) (?:${DETERMINER}|it))\\b)`,
);
const INVERTED = pattern(`^${AUX} ${PRONOUN}\\b`);
const MAYBE_INVERTED = pattern(`^(?:${MODAL}|is|are|was|were|does|did)(?:n't)? ${NOT_SUBJECT}\\S+ \\S`);
const INVERTED_NOUN = pattern(`^(?:${MODAL}|is|are|does|did) (?:${DETERMINER}|it)\\b`);
const OPENS_WH = pattern(`^${WH}`);
const OPENS_AUX = pattern(`^${AUX} `);
const EMBEDDED_WH = pattern(`^${WH}(?: (?:many|much|long|often))? (?:${PRONOUN}|${DETERMINER}|it|to)\\b`);
const BARE_WH = pattern(`^${WH}$`);
const EMBEDS_WH = pattern(`^${AUX} .* (?:know|see|show|record|log|track|told|say) ${WH}`);
const ENDS_IN_WH = pattern(`^${AUX} .* ${WH}$`);
const SUBORDINATE = /\w (?:that|which|who|when|where|if|whether|because|unless|how|what|why) /i;
const HAS_VERB = pattern(`\\b(?:${AUX}|${WH})\\b`);

const FILLER =
  /^(?:(?:and|also|so|but|then|now|next|plus|first|second|third|finally|lastly|additionally|separately|besides|by the way|in addition|if so|if not|if yes|please|kindly|one more thing|oh|while (?:you|we)'re (?:at it|on the \w+)|(?:don't forget|remember|be sure) to)\b[,:]? ){1,4}/i;
const JOINT = /(,? (?:and|but|or|plus|as well as) |[,;:] | ?[—–(] ?| - )/i;
const FOLLOWS =
  /^(?:or(?!,? separately)|alternatively|in other words|that is|i\.e\.|i mean|put (?:\w+ ){0,2}(?:differently|way|simply|plainly)|to put it|simply put|in short|(?:more )?(?:specifically|precisely|concretely)|to be (?:clear|specific|precise)|meaning|namely|for (?:example|instance)|e\.g\.|say,|to rephrase)(?![a-z])/i;
const TAG = pattern(
  `^(?:right|correct|ok(?:ay)?|agreed?|yes|no|yes or no|why(?: not| or why not)?|(?:any )?thoughts|sounds? good|(?:does that )?makes? sense|what do you (?:think|say)|do you agree|is that (?:right|correct|ok(?:ay)?)|which(?: one| of (?:these|them|the two))?(?: (?:do|would) you (?:prefer|choose|want|pick)| is it| will it be)?|${AUX} (?:${PRONOUN}|it)(?: not)?)$`,
);
const TO_ME = pattern(
  "^(?:(?:tell|give|send|show|remind) (?:me|us)|let (?:me|us) know|(?:walk|talk|take) (?:me|us) through" +
    "|it(?:'d| would| will) (?:also )?(?:help|be (?:helpful|useful|good|great)) (?:to (?:know|hear|have)|if you)" +
    "|(?:i|we)(?:'d| would) (?:also )?(?:appreciate|be grateful)" +
    "|(?:i|we)(?:'d| would) (?:also )?(?:like|love) (?:to (?:know|hear|ask|confirm)|your)" +
    "|(?:i|we)(?:'ll| will)? also (?:(?:need|want) to (?:know|hear|ask|confirm)|need (?:your|you to|an? (?:decision|answer)))" +
    "|i need (?:your|you to)|i(?:'m| am| was)? (?:also )?(?:wonder(?:ing)?|curious))\\b",
);
const ASKING_VERB =
  "(?:confirm|specify|clarify|describe|explain|list|name|state|indicate|provide|share|identify|estimate|say|advise|answer|" +
  "give|send|attach|mention|outline|summari[sz]e|suggest|rank|include)";
const POLITE_COMMAND = pattern(`^${ASKING_VERB}\\b`);
const COMMAND = pattern(`^${ASKING_VERB} (?:${WH}|whether|if|the|an|over|your|any|every|all|one|two|three)\\b`);
/** Offers of help and advice on how to answer are courtesy, not a further question. */
const COURTESY =
  /^(?:tell (?:me|us)|let (?:me|us) know|say) (?:if (?:you (?:have (?:any )?questions|need more)|(?:anything|this|that) is unclear|none)|so$)|^answer (?!the following|these|both)|\bown (?:answer|words)\b|\bif none\b/i;
const WANTS_LIST = /\bneed (?:from you|the following|to know)\b/i;
const WHICH_OF_THEM = /^which\b/i;
const ANNOUNCES = /\b(?:the following|these|below|(?:two|three|four|few|some) (?:things|points|questions))\b/i;

function isRequest(clause: string, polite: boolean): boolean {
  return !COURTESY.test(clause) && (TO_ME.test(clause) || (polite && POLITE_COMMAND.test(clause)));
}

/** With no question mark, only word order can tell. "Should it fail, we retry" and "What is left is small" state. */
function asksUnmarked(clause: string, { text, mark }: Sentence): boolean {
  if (mark === ":" && !INVERTED.test(clause)) return INVERTED_WH.test(clause);
  if (/^(?:should|were)\b/i.test(clause) && /, (?!or |and )|\b(?:will|would|please)\b/.test(text)) return false;
  if (INVERTED.test(clause) || INVERTED_WH.test(clause)) return true;
  if (/^Who \w+s (?:it|them|this|that|the \w+)$/.test(text)) return true;
  return /^(?:Should|Must|Can|Will) (?:the|this|our|it)\b/.test(clause) || (mark === "" && INVERTED_NOUN.test(clause));
}

/** Whether a clause that is joined to a question is a question of its own. */
function asksAgain(clause: string, joint: string, before: string, inSeries: boolean): boolean {
  if (TAG.test(clause) || joint.endsWith("or ")) return false;
  if (INVERTED_WH.test(clause) || INVERTED.test(clause)) return !/: |[—–]| - /.test(joint) || /^who/i.test(before);
  const joined = /and|plus|but|well|;/.test(joint);
  if (!joined) return inSeries && !EMBEDDED_WH.test(clause) && (OPENS_WH.test(clause) || MAYBE_INVERTED.test(clause));
  // Without a comma, "and" more likely continues a subordinate clause: "users who paid and who left".
  if (joint.startsWith(" ") && SUBORDINATE.test(before)) return false;
  // "Do we record who moved it, and when?" goes on with the embedded question.
  if (OPENS_WH.test(clause) && (ENDS_IN_WH.test(before) || (BARE_WH.test(clause) && EMBEDS_WH.test(before))))
    return false;
  if (OPENS_WH.test(clause)) return !(EMBEDDED_WH.test(clause) && SUBORDINATE.test(before));
  return MAYBE_INVERTED.test(clause) || (!joint.startsWith(" ") && /^(?:do|has|have) (?:the \w+|\w+s) /i.test(clause));
}

function countClauses(sentence: Sentence): number {
  const { text, mark } = sentence;
  const parts = text.split(JOINT);
  const inSeries = pattern(`, and (?:${WH}|${AUX} )`).test(text);
  let asks = 0;
  let requested = false;
  let before = "";
  let joint = "";

  for (let index = 0; index < parts.length; index += 2) {
    const whole = `${parts[index]} `.replace(/^\(?[a-h\d]\) /, "");
    const clause = whole.replace(FILLER, "").replace(/\)? $/, "");
    const filler = whole.slice(0, whole.length - clause.length);
    if (/\b(?:and|also|if so|if not)\b/i.test(filler) && index > 0) joint = ", and ";
    if (clause.trim() === "") continue;

    if (
      isRequest(clause, /please|kindly|also|lastly|finally|while|separately| to/i.test(filler) || requested) &&
      !/^if (?:none|not|you)/i.test(before)
    ) {
      asks += 1;
      requested = true;
    } else if (asks > 0) {
      const embedded =
        requested && /and|well|^, $/.test(joint) && (OPENS_WH.test(clause) || /^(?:whether|if) /.test(clause));
      if (embedded ? joint !== ", " || inSeries : asksAgain(clause, joint, before, inSeries)) asks += 1;
    } else if (mark === "?") {
      const opens = index === 0 || !/and|or|but/.test(joint);
      // "When payment fails, do we retry?" opens with a condition.
      const condition = /^when \S+ \S/i.test(clause) && parts[index + 1] === ", ";
      const embedded = condition || EMBEDDED_WH.test(clause);
      const wh = OPENS_WH.test(clause) && !embedded && (index === 0 || joint !== ", " || inSeries);
      if (INVERTED.test(clause) || INVERTED_WH.test(clause) || (opens && (wh || OPENS_AUX.test(clause)))) asks = 1;
    } else if ((before === "" || INVERTED.test(clause) || joint === ": ") && asksUnmarked(clause, sentence)) {
      asks = /\b(?:nor|neither|only|never)\b/i.test(before) ? 0 : 1;
    }
    before = clause;
    joint = parts[index + 1] ?? "";
  }
  return mark === "?" ? Math.max(asks, 1) : asks;
}

function kindOf({ text, mark }: Sentence, asks: number): Reading["kind"] {
  const core = text.replace(FILLER, "");
  if (mark === ":" && WANTS_LIST.test(core)) return "announces";
  if (mark !== "?" && !HAS_VERB.test(core.replace(/^\w+ (?:\w+ ){0,3}to know/, ""))) {
    if (asks > 0 && (mark === ":" || ANNOUNCES.test(core))) return "announces";
    if (mark === ":" && /\bquestions\b/i.test(core) && !/\b(?:open|answered|earlier)\b/i.test(core)) return "announces";
  }
  if (TAG.test(core) && WHICH_OF_THEM.test(core)) return "chooses";
  if (FOLLOWS.test(text) || TAG.test(core)) return "follows";
  if (/^why (?:does (?:this|it|that) matter|(?:this|it) matters|(?:do i |am i )?ask|is this important)/i.test(core)) {
    return "rhetorical";
  }
  return mark === "?" && core === text && !HAS_VERB.test(text) && !/^any/i.test(text) ? "fragment" : "plain";
}

export function readEnglish(sentence: Sentence): Reading {
  const { text } = sentence;
  const asks = countClauses(sentence);
  const open = /\b(?:what|which|who|when|where|how)\b/i.test(text);
  const explains = /^because\b/i.test(text);
  if (asks === 0 && COMMAND.test(text.replace(FILLER, "")) && !COURTESY.test(text)) {
    return { asks: 1, kind: "command", open, explains };
  }
  return { asks, kind: kindOf(sentence, asks), open, explains };
}
