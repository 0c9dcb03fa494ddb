import { isRed, type TestCase } from "../commands/junit";
import { type Answer, gapsIn } from "./answers";
import type { Item } from "./items";

const MOST_NAMED = 5;

/** A test answers the items whose ids it has in square brackets. A red one is a finding, and a skipped one says nothing. */
export function answersIn(cases: TestCase[], items: Item[]) {
  const answers: Answer[] = [];
  const notRed: Item[] = [];
  for (const item of items) {
    const own = cases.filter(({ suite, name }) => `${suite} ${name}`.includes(`[${item.id}]`));
    if (own.some(isRed)) continue;
    notRed.push(item);
    const names = own.filter(({ outcome }) => outcome === "passed").map(({ name }) => name);
    const evidence = names.slice(0, MOST_NAMED).join("\n");
    if (names.length > 0) answers.push({ id: item.id, result: "pass", evidence, findings: [] });
  }
  return { answers, gaps: gapsIn({ answers, scenarios: [] }, { guidance: "", items: notRed, targets: [] }) };
}
