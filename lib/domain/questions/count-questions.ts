import { readEnglish } from "./read-english";
import { readJapanese } from "./read-japanese";
import type { Reading } from "./sentence-reading";
import { type Sentence, splitSentences } from "./split-sentences";

type Read = Sentence & Reading;

const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;
const ENGLISH_WORDS = /^[A-Za-z']+,? [a-z]+ /;

function read(sentence: Sentence): Read {
  const japanese = KANA.test(sentence.text) && !(ENGLISH_WORDS.test(sentence.text) && !/[かいは]$/.test(sentence.text));
  return { ...sentence, ...(japanese ? readJapanese(sentence) : readEnglish(sentence)) };
}

/** Whether a sentence only adds to the question before it: an alternative, a restatement, a suggested answer. */
function belongsTo(question: Read, sentence: Read): boolean {
  if (sentence.item === "question" && sentence.opensLine) return false;
  if (sentence.kind === "follows" || sentence.kind === "chooses") return true;
  const isOption = sentence.item !== null && question.item !== sentence.item;
  if (sentence.kind === "command") return isOption;
  return sentence.kind === "fragment" && question.open && (isOption || !sentence.opensLine);
}

/**
 * How many distinct questions a text puts to its reader, in English or Japanese. Alternatives of one decision count
 * once, a request for information counts one, and statements, quoted text, code and URLs count nothing.
 */
export function countQuestions(text: string): number {
  const sentences = splitSentences(text).map(read);
  let count = 0;
  let question: Read | null = null;
  let announced = false;
  // The yes-or-no questions just asked, one after another.
  let closed = 0;

  for (const [index, sentence] of sentences.entries()) {
    const next = sentences[index + 1];
    if (sentence.kind === "announces" && next && (next.item !== null || next.asks > 0)) {
      announced = true;
      continue;
    }
    if (sentence.item === null) announced = false;
    if (sentence.kind === "rhetorical" && next && (next.explains || next.asks === 0)) continue;
    if (sentence.kind === "muses" && next?.explains && next.asks === 0) continue;
    if (sentence.kind === "chooses" && closed > 1) count -= closed - 1;
    const isClosed = sentence.asks === 1 && !sentence.open && sentence.kind === "plain";
    closed = isClosed ? closed + 1 : 0;

    if (announced && sentence.opensLine) count += Math.max(sentence.asks, 1);
    else if (question && belongsTo(question, sentence)) count += Math.max(sentence.asks - 1, 0);
    else if (sentence.asks > 0) {
      count += sentence.asks;
      question = sentence;
    }
  }
  return count;
}
