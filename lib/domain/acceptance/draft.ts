import { type Draft, findingSlots, namer } from "../audit/draft";
import type { Severity } from "../severity";
import type { Answers } from "./answers";
import type { Target } from "./items";
import type { Awaited } from "./view";

/** What a target's two boxes hold before anything is typed: its last scenario, or the criterion as what must be seen. */
export function suggestedFor({ id, kind, text }: Target, { earlier }: Pick<Awaited, "earlier">) {
  const last = earlier.find(({ covers }) => covers.includes(id));
  return { steps: last?.steps ?? "", expected: last?.expected ?? (kind === "criterion" ? text : "") };
}

/** What has been typed, as answers, and for each of their fields the draft's name for it. */
export function answersOf(draft: Draft, awaited: Awaited, usualFeature: string) {
  const given: Answers = { scenarios: [], answers: [] };
  const names = new Map<string, string>();
  const text = (name: string, initial = "") => (draft[name] ?? initial).trim();

  for (const target of awaited.targets) {
    const { id } = target;
    const suggested = suggestedFor(target, awaited);
    const steps = text(`${id}.steps`, suggested.steps);
    if (!steps) continue;
    names.set(`scenarios.${given.scenarios.length}`, id);
    given.scenarios.push({ covers: [id], steps, expected: text(`${id}.expected`, suggested.expected) });
  }
  for (const { id, results, feature = usualFeature } of awaited.items) {
    const result = results.find((one) => one === draft[`${id}.result`]);
    if (!result) continue;
    const field = `answers.${given.answers.length}`;
    names.set(field, id);
    const findings = (result === "findings" ? findingSlots(draft, id) : []).map((slot, index) => {
      const name = `${id}.${slot}`;
      names.set(`${field}.findings.${index}`, name);
      return {
        title: text(`${name}.title`),
        severity: text(`${name}.severity`) as Severity,
        evidence: text(`${name}.evidence`),
        feature: text(`${name}.feature`, feature),
        gate: Number(text(`${name}.gate`)),
        path: text(`${name}.path`) || null,
        screenshots: [],
      };
    });
    given.answers.push({ id, result, evidence: (result !== "findings" && text(`${id}.evidence`)) || null, findings });
  }
  return { given, nameOf: namer(names) };
}
