const LONGEST = 80;

/** A heading made from an objective: its first sentence, cut at a word where it is long. */
export function titleFrom(objective: string): string {
  const [sentence = ""] = objective.trim().split(/\n|(?<=[\p{Ll}\d)]{2})\.\s+(?=\p{Lu})|。/u);
  const letters = [...sentence.replace(/\s+/g, " ").replace(/\.$/, "").trim()];
  if (letters.length <= LONGEST) return letters.join("") || objective.trim().slice(0, LONGEST).toWellFormed();
  return `${letters
    .slice(0, LONGEST - 1)
    .join("")
    .replace(/[,;:]? [^ ]{0,20}$/, "")}…`;
}
