import type { Reading } from "./sentence-reading";
import type { Sentence } from "./split-sentences";

const POLITE_END = /(?:です|ます|ません|ました|でした|でしょう|ましょう)か[ね]?$/;
/** か after a verb or an adjective. Words that merely end in か (わずか, ほか, 明らか) do not match. */
const PLAIN_END = /(?:[るういたのくすむ]|べき|必要|可能|不要|十分)か$|(?:かな|かしら|っけ)$/;
/** 何も, 誰でも, いつか and their like are not question words. */
const QUESTION_WORD =
  /(?:誰|だれ|どなた|いつ(?!つ)|どこ|何(?![らしと])|なに|いくら|いくつ|なぜ|どうして|どのよう|どの|どんな|どれ(?=[くぐほだ])|どう(?!か|も|しよう)|いかが)(?![\p{Script=Han}にとで]?も|か(?!ら|$)|までも)/u;
const NOT_A_QUESTION_WORD = /などの?|ほどの|ちょうど|けれど/g;
const CHOICE = /どちら|どっち|どれ|いずれ/;
const ASKING_VERB =
  "教えて|聞かせて|知らせて|挙げて|答えて|述べて|送って|(?:説明|共有|提示|指定|記入|記載|列挙|回答|添付)して" +
  "|お(?:聞かせ|知らせ|教え|答え|示し|送り|書き)|ご(?:教示|教授|回答|共有|提示|指定|記入|記載|説明|連絡|送付)" +
  "|(?<=[るいすくむうた]かを?)(?:決めて|確認して|判断して|ご確認|ご判断)";
const REQUEST = new RegExp(
  [
    `(?:${ASKING_VERB})(?:を?お願い|ください|下さい|願|(?:いただ|頂)[きけ]|もらえ|[ほ欲]しい(?!と|人|方))`,
    "教えて$|(?:伺い|お聞きし|お尋ねし)(?:たい|ます)|伺え|も(?:知り|確認し|聞き)たい|知りたいです$|も確認させて",
    "(?<=も)(?:ご検討|ご確認|決めて)(?:ください|下さい)",
    "(?<=も|を[^、]{0,8})お願い(?:いた)?します$",
  ].join("|"),
);
const ANNOUNCES = /以下|下記|次の|[\d二三四][点つ]/;
/** Offers of help and advice on how to answer are courtesy, not a further question. */
const COURTESY =
  /(?:不明[な点]|質問|当てはま|該当|その他|それ以外|迷).{0,16}(?:れば|たら|場合)|^[^をも]*で(?:お答え|ご回答|答えて)|^(?:ご?(?:回答|確認|検討|判断)|選択)を?お願い|よろしくお願い/;
const ADDS =
  /^(?:そして|また(?!は)|あわせて|併せて|合わせて|それから|それと(?!も)|さらに|加えて|および|ならびに|ついでに|あと|かつ|ちなみに)/;
const ALTERNATIVE = /^(?:それとも|あるいは|または|もしくは|ないしは)/;
const RESTATES =
  /^(?:つまり|言い換え|いいかえ|すなわち|要するに|要は|具体的には|例えば|たとえば|端的に|簡単に言|平たく)/;
const TAG =
  /^(?:(?:これで|それで)?(?:いかが|どう|よろしい|よい|いい)(?:です|でしょう)か|どう(?:思い|思われ|し)ますか|(?:どちら|どれ)(?:です|でしょう|にします|を選びます|が(?:よい|いい|よろしい)(?:です|でしょう))か)$/;
/** A hedged opinion takes the form of a question. */
const HEDGE = /(?:ではない|じゃない)(?:でしょう|だろう)?か$/;
/** か inside a clause, as in 誰が使うかが不明, makes what stands before it a noun. */
const EMBEDDING = /[るういたのすきつ誰何こら]か(?![らっなり]|$)|ても$|でも$/;

/** 誰が、いつ、… waits for the verb of a later clause. */
const VERBLESS = /(?:[^すんた]が|[をにへ]|いつ|どこで|なぜ)$/;

const hasQuestionWord = (text: string) => QUESTION_WORD.test(text.replace(NOT_A_QUESTION_WORD, ""));

function endsAsQuestion(text: string): boolean {
  return POLITE_END.test(text) || PLAIN_END.test(text) || (text.endsWith("か") && hasQuestionWord(text.slice(-6)));
}

/** The clauses of a sentence that asks, each without the request that may close it. */
function clausesOf(text: string): { clause: string; requested: boolean }[] {
  return text
    .replace(/(?<=(?:です|ます|ません|でしょう)か)(?=[^、らねとのがをはもに])/g, "、")
    .split(/[、,;()]/)
    .map((clause) => {
      const request = clause.search(REQUEST);
      const asked = request < 0 ? clause : clause.slice(0, request).replace(/(?<=か)(?:について|[をも]){1,2}$/, "");
      return { clause: asked.trim(), requested: request >= 0 };
    })
    .filter(({ clause }) => clause !== "");
}

function countClauses(text: string): number {
  let asks = 0;
  // Plain clauses count only if the sentence asks them, and does not go on to say something about them.
  let pending = 0;
  let adds = false;
  let alternative = false;

  const clauses = clausesOf(text);
  for (const [index, { clause, requested }] of clauses.entries()) {
    adds ||= ADDS.test(clause);
    alternative ||= ALTERNATIVE.test(clause) || RESTATES.test(clause);
    const last = index === clauses.length - 1;
    const embedded = EMBEDDING.test(clause);
    const wh = hasQuestionWord(clause) && !embedded;
    const direct = last || requested || POLITE_END.test(clause);
    if (embedded && (!POLITE_END.test(clause) || VERBLESS.test(clauses[index - 1]?.clause ?? ""))) pending = 0;
    if (!direct && !wh && !endsAsQuestion(clause)) continue;

    const newTopic = endsAsQuestion(clause) && /[^でにとて]は/.test(clause) && !CHOICE.test(clause);
    if (asks + pending === 0 || (!alternative && (adds || wh || newTopic))) pending += 1;
    if (direct) {
      asks += pending;
      pending = 0;
    }
    adds = false;
    alternative = false;
  }
  return Math.max(asks + pending, 1);
}

function asksAnything({ text, mark, item }: Sentence): boolean {
  if (mark === "?") return true;
  if (REQUEST.test(text)) return !COURTESY.test(text);
  const main = text.replace(/ ?\([^()]*\)$|\)$/, "");
  if (HEDGE.test(main)) return false;
  // A plain か that ends a bullet or a heading names a topic: 誰が使うか.
  return POLITE_END.test(main) || (item !== "bullet" && (mark === "." || item !== null) && endsAsQuestion(main));
}

function kindOf({ text, mark, item }: Sentence, asks: number): Reading["kind"] {
  const lists = (mark === ":" || ANNOUNCES.test(text)) && !CHOICE.test(text) && !hasQuestionWord(text);
  if (asks > 0 && lists && REQUEST.test(text) && !/うち|から|選/.test(text)) return "announces";
  if (TAG.test(text) && CHOICE.test(text)) return "chooses";
  if (ALTERNATIVE.test(text) || RESTATES.test(text) || TAG.test(text)) return "follows";
  if (/^(?:では、?)?なぜ(?:これ|それ|この[点質]|重要|か$|でしょうか$)/.test(text)) return "rhetorical";
  if (mark === "." && PLAIN_END.test(text) && !POLITE_END.test(text)) return "muses";
  const clause = item === "bullet" ? /[はがも]|ますか|ませんか|必要/ : /[はをがも]|ますか|ませんか|必要/;
  const bare = !clause.test(text) && !ADDS.test(text) && !hasQuestionWord(text);
  return asks > 0 && bare ? "fragment" : "plain";
}

export function readJapanese(sentence: Sentence): Reading {
  const { text } = sentence;
  const asks = asksAnything(sentence) ? countClauses(text) : 0;
  return {
    asks,
    kind: kindOf(sentence, asks),
    open: hasQuestionWord(text) || CHOICE.test(text),
    explains: /^なぜなら|^(?:[こそ]の(?:判断|選択|違い|点)|[こそ]れ(?:が|で|によ))|(?:から|ため)(?:です|だ)$/.test(
      text,
    ),
  };
}
