import type { TestCase } from "../commands/junit";
import type { Gate } from "../gates/gates";
import type { AcceptanceRecord, JudgedFeature } from "./record";

const wordsOf = (text: string) => `-${text.toLowerCase().replace(/[^a-z0-9]+/g, "-")}-`;

/** The feature whose slug stands in a text as whole words. The longest wins, so `#sign-in-code` beats `#sign-in`. */
export function featureNamedIn(features: JudgedFeature[], text: string): JudgedFeature | undefined {
  const named = features.filter(({ slug }) => wordsOf(text).includes(wordsOf(slug)));
  return named.sort((one, other) => other.slug.length - one.slug.length)[0];
}

/**
 * Whose red test it is. At gate 18 it is the feature's whose branch was tested, even if the test belongs to another. In
 * a sweep it is the one that the path rules or the test's name give, or else the newest.
 */
export function featureToBlame(
  { features }: Pick<AcceptanceRecord, "features">,
  test: TestCase | null,
  byPath: (path: string) => string | undefined,
): JudgedFeature | undefined {
  const ruled = test?.file && byPath(test.file);
  const named = test && featureNamedIn(features, [test.file, test.suite, test.name].join(" "));
  return features.find(({ slug }) => slug === ruled) ?? named ?? features.at(-1);
}

/** The gate that asks for passing tests: 16 for screens, and 6 for the rest. */
export function gateOfTests({ side }: JudgedFeature, tests: TestCase[]): Gate {
  const ofScreens = tests.length > 0 && tests.every(({ file }) => /\.(?:[jt]sx|vue|svelte)$/.test(file ?? ""));
  return side === "frontend" || (side === "both" && ofScreens) ? 16 : 6;
}
