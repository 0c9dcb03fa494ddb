import { type Effect, KINDS } from "./kinds";
import type { Point } from "./point";
import { clip, phrase } from "./text";
import type { Words } from "./words";

export interface Option {
  choice: string;
  effect: Effect;
  item: string | null;
  label: string;
  description: string;
  /** What choosing it settles, as a sentence that can be read without the question. */
  outcome: string;
}

const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;

/** An item's own name, within the limits of a label. */
function labelOf(item: string): string {
  const [name = ""] = phrase(item).split(/(?<=\S)(?: [—–-] |: |：| \(|（)/);
  const words = name.normalize("NFC").split(" ");
  const short = words.length > 5 ? `${words.slice(0, 5).join(" ")}…` : words.join(" ");
  const label = clip(short, JAPANESE.test(short) ? 16 : 60);
  return /^[a-z]+(?: |$)/.test(label) ? label.charAt(0).toUpperCase() + label.slice(1) : label;
}

export function optionsOf({ kind, subject, items = [] }: Point, { say, has, quote }: Words): Option[] {
  const choices: [string, Effect][] = Object.entries(KINDS[kind].choices);
  const options = choices.flatMap(([choice, effect]) =>
    (choice === "pick" ? items : [null]).map((item): Option => {
      const at = `${kind}.${choice}`;
      const values = { x: quote(subject), item: quote(item ?? "") };
      const description = say(`${at}.description`, values);
      const outcome = has(`${at}.outcome`) ? say(`${at}.outcome`, values) : description;
      const label = item === null ? say(`${at}.label`) : labelOf(item);
      return { choice, effect, item, label, description, outcome };
    }),
  );
  // Items that begin alike have the same short name.
  const isTaken = (option: Option) => options.some((other) => other !== option && other.label === option.label);
  return options.map((option, index) =>
    option.item !== null && isTaken(option) ? { ...option, label: say("label.item", { number: index + 1 }) } : option,
  );
}
