import * as fc from "fast-check";

/** Text that keeps its form at any length. In a part that is repeated, `§` stands for a number that counts up. */
export type Shape = { text: string; repeated: boolean }[];

export const once = (text: string) => ({ text, repeated: false });
export const many = (text: string) => ({ text, repeated: true });

/** The shape at about this many characters. */
export function grow(shape: Shape, size: number): string {
  const share = size / shape.filter(({ repeated }) => repeated).length;
  const repeat = (text: string) =>
    Array.from({ length: Math.ceil(share / text.length) }, (_, index) => text.replaceAll("§", `${index}`)).join("");
  return shape.map(({ text, repeated }) => (repeated ? repeat(text) : text)).join("");
}

/** Runs of a format's own tokens, between single ones: what makes a pattern backtrack or a search start again. */
export function tokenShapes(tokens: string[], openings = [""], closing = ""): fc.Arbitrary<Shape> {
  const token = fc.constantFrom(...tokens);
  const phrase = (minLength: number) => fc.array(token, { minLength, maxLength: 3 }).map((some) => some.join(""));
  const run = fc.tuple(phrase(1).map(many), phrase(0).map(once));
  return fc
    .tuple(fc.constantFrom(...openings), phrase(0), fc.array(run, { minLength: 1, maxLength: 2 }))
    .map(([opening, first, runs]) => [once(opening + first), ...runs.flat(), once(closing)]);
}
