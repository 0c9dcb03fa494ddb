import { isObject } from "@/lib/domain/json";
import { LEVELS, type Level } from "@/lib/domain/scans/report";
import type { Severity } from "@/lib/domain/severity";
import { at, count, LONGEST_TEXT, type Loose, list, object, objects, text } from "./loose";

const SEVERITY_OF_LEVEL: Record<Level, Severity> = { error: "high", warning: "medium", note: "low", none: "info" };
const SEVERITY_WORDS = new Map<string, Severity>([
  ["critical", "critical"],
  ["high", "high"],
  ["important", "high"],
  ["medium", "medium"],
  ["moderate", "medium"],
  ["low", "low"],
  ["info", "info"],
  ["informational", "info"],
]);

export const word = (value: unknown) => text(value, 40).trim().toLowerCase();
const levelIn = (value: unknown) => LEVELS.find((level) => level === word(value));

function securitySeverity({ properties }: Loose): Severity | undefined {
  const given = word(object(properties)["security-severity"]);
  const score = Number(given);
  if (!(score > 0)) return SEVERITY_WORDS.get(given);
  if (score >= 9) return "critical";
  if (score >= 7) return "high";
  return score >= 4 ? "medium" : "low";
}

/** Gives the reader of what one run's rules say about a result. */
export function ruleReader(run: Loose) {
  const tool = object(run.tool);
  const driver = object(tool.driver);
  const components = [driver, ...objects(tool.extensions)];
  const byId = new Map(
    components.map((component) => [component, new Map(objects(component.rules).map((rule) => [text(rule.id), rule]))]),
  );
  // The first of a name wins.
  const lastFirst = components.toReversed();
  const byGuid = new Map(lastFirst.map((component) => [component.guid, component]));
  const byName = new Map(lastFirst.map((component) => [component.name, component]));
  const holders = new Map(
    lastFirst.flatMap((component) => objects(component.rules).map((rule) => [text(rule.id), component] as const)),
  );

  function componentNamed({ index, guid, name }: Loose): Loose | undefined {
    if (count(index) !== null) return at(tool.extensions, index);
    if (guid) return byGuid.get(guid);
    return name ? byName.get(name) : undefined;
  }

  function find(reference: Loose, id: string, index: unknown): { rule: Loose; component: Loose } {
    const named = componentNamed(object(reference.toolComponent));
    const indexed = list((named ?? driver).rules)[count(index) ?? -1];
    // An index that leads to another rule than the id names is the tool's mistake.
    if (isObject(indexed) && (!id || id.startsWith(text(indexed.id))))
      return { rule: indexed, component: named ?? driver };
    for (let stem = id; stem; stem = stem.slice(0, Math.max(0, stem.lastIndexOf("/")))) {
      const component = named ?? holders.get(stem) ?? driver;
      const rule = byId.get(component)?.get(stem);
      if (rule) return { rule, component };
    }
    return { rule: object(indexed), component: named ?? driver };
  }

  const overrides = objects(run.invocations).map(({ ruleConfigurationOverrides }) => {
    const levels = new Map<Loose | string, Level | undefined>();
    for (const { descriptor, configuration } of objects(ruleConfigurationOverrides)) {
      const reference = object(descriptor);
      const { rule } = find(reference, text(reference.id, 300), reference.index);
      levels.set(rule.id ? rule : text(reference.id, 300), levelIn(object(configuration).level));
    }
    return levels;
  });

  return (result: Loose) => {
    const reference = object(result.rule);
    const given = text(result.ruleId, 300) || text(reference.id, 300);
    const { rule, component } = find(reference, given, count(result.ruleIndex) ?? reference.index);
    const level =
      levelIn(result.level) ??
      ((word(result.kind) || "fail") === "fail" ? undefined : "none") ??
      overrides[count(object(result.provenance).invocationIndex) ?? 0]?.get(rule.id ? rule : given) ??
      levelIn(object(rule.defaultConfiguration).level) ??
      "warning";
    const severity = securitySeverity(result) ?? securitySeverity(rule) ?? SEVERITY_OF_LEVEL[level];
    return { id: given || text(rule.id, 300), rule, component, level, severity };
  };
}

/** A result's message, from its own text or from the rule's strings, with its arguments filled in. */
export function messageOf(result: Loose, rule: Loose, component: Loose): string {
  const message = object(result.message);
  const id = text(message.id);
  const stored = object(object(rule.messageStrings)[id] ?? object(component.globalMessageStrings)[id]);
  const own = text(result.message) || text(message.text) || text(message.markdown);
  const template = own || text(stored.text);
  const values = list(message.arguments);
  if (own && values.length === 0) return own;
  if (!template) return text(values.map((value) => text(value)).join(", "));
  let filled = 0;
  return text(
    template.replace(/\{\{|\}\}|\{(\d+)\}/g, (found, index?: string) => {
      if (index === undefined) return found.charAt(0);
      // The rest would be cut off, and one long argument may be used a thousand times.
      const value = filled < LONGEST_TEXT ? text(values[Number(index)] ?? found) : "";
      filled += value.length;
      return value;
    }),
  );
}
