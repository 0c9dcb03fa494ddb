const COMMON = new Set(
  `about add after all also and any are before but can could does each every find for from has have how into its let lets
  look make more need not one our out own please see should some tell than that the their them then there they this use
  used uses want was what when where which while who why will with without would you your`.split(/\s+/),
);

/** The words of a sentence that are worth searching for, without a plural's ending. */
export function keywordsOf(sentence: string): string[] {
  const words =
    sentence
      .normalize("NFKC")
      .toLowerCase()
      .match(/[a-z][a-z\d_-]{2,40}|\p{sc=Han}{2,12}|[\p{sc=Katakana}ー]{3,20}/gu) ?? [];
  return [...new Set(words.filter((word) => !COMMON.has(word)).map((word) => word.replace(/(?<=...[^siu])s$/, "")))];
}
