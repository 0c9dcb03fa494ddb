import { refuse } from "./refusal";
import { MOST_NESTING } from "./scans/report";

const MOST_INPUT_VALUES = 50_000;

export function checkSize(depth: number, values: number): void {
  if (depth > MOST_NESTING) refuse("body-too-deep", { limit: MOST_NESTING });
  if (values > MOST_INPUT_VALUES) refuse("body-too-dense", { limit: MOST_INPUT_VALUES });
}

const isPlain = (value: unknown): value is object =>
  typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/**
 * An input whose every string and key Postgres can keep, whatever its schema asks of them: NUL is refused, and half a
 * surrogate pair becomes U+FFFD.
 */
export function checkedText(input: unknown): unknown {
  const path: (string | number)[] = [];
  let values = 0;

  const text = (given: string) =>
    given.includes("\0") ? refuse("not-text", { field: path.join(".") || "body" }) : given.toWellFormed();

  function within(key: string | number, value: unknown): unknown {
    checkSize(path.push(key), ++values);
    const checked = walk(value);
    path.pop();
    return checked;
  }

  function walk(value: unknown): unknown {
    if (typeof value === "string") return text(value);
    if (Array.isArray(value)) return value.map((item, index) => within(index, item));
    if (!isPlain(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [text(key), within(text(key), item)]));
  }
  return walk(input);
}
