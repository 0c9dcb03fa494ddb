import { SIDES, type Side } from "@/lib/domain/features/feature";
import { GATES, STAGES } from "@/lib/domain/gates/gates";
import type { FiledFeature, FiledGate, FiledPlan } from "@/lib/domain/imports/records";
import { FINDINGS, findingsUnder } from "./findings";
import { blocksOf, fieldsOf, headingOf, type Line, linesOf, quotationIn, sectionOf } from "./lines";
import { plain, unescaped } from "./text";

const GATE_LINE = /^ {0,3}[-*+][ \t]{1,4}\[(.?)\] {0,4}(?:\*\*)?([\d０-９]{1,2})[.):．](?!\d)/u;
const NAMED = /^(?:\*\*|`)?[#＃]([A-Za-z0-9][\w-]*)(?:\*\*|`)?/;
const NOT_APPLICABLE = /^(?:n\/a|not applicable|対象外|該当なし)(?![a-z])\s*[:：—–-]?/i;
const PLANNED = /^ {0,3}(?:\d{1,4}\.|[-*+]) {1,4}(?:\[.?\] {1,4})?(?:\*\*|`)?#([A-Za-z0-9][\w-]*)/;

const gateLine = ({ text, code }: Line) => (code ? null : GATE_LINE.exec(text));

function gateOf(item: [Line, ...Line[]]): Omit<FiledGate, "number"> {
  // A comment may be wrapped onto the indented lines below.
  const end = item.findIndex(
    ({ text, comments }, index) => index > 0 && (text === "" ? !comments[0] : /^\S/.test(text)),
  );
  const lines = end < 0 ? item : item.slice(0, end);
  const comments = lines.flatMap((line) => line.comments);
  const fields = fieldsOf(lines);
  if (!/[x✓✔]/i.test(gateLine(item[0])?.[1] ?? "")) {
    const mark = (["held", "submitted"] as const).find((name) => fields.has(name));
    return mark ? { mark, text: fields.get(mark) ?? "" } : { mark: "open", text: "" };
  }
  const skipped = comments.find((comment) => NOT_APPLICABLE.test(comment));
  if (skipped) return { mark: "not-applicable", text: unescaped(skipped.replace(NOT_APPLICABLE, "").trim()) };
  return { mark: "passed", text: fields.get("evidence") ?? comments.join("\n") };
}

/** A side marks gates by itself, so it is taken only where the file marks every one of them. */
function sideOf(gates: FiledGate[]): Side {
  const skips = (stage: readonly number[]) => stage.every((gate) => gates[gate - 1]?.mark === "not-applicable");
  if (skips(STAGES.frontend)) return "backend";
  return skips(STAGES.backend) ? "frontend" : "both";
}

function bulletsUnder(lines: Line[], name: RegExp): string[] {
  return blocksOf(sectionOf(lines, name), ({ text }) => /^[-*+] /.test(text))
    .filter(([first]) => !gateLine(first))
    .map(([first, ...rest]) => [
      first.text.slice(2),
      ...rest.map(({ text }) => text).filter((text) => /^\s/.test(text)),
    ])
    .map((item) => plain(item.join("\n")))
    .filter(Boolean);
}

/** A file in `.hora/tasks/<version>/`. Null unless it names a feature and has lines for gates. */
export function readHoraFeature(text: string): FiledFeature | null {
  const lines = linesOf(text);
  const items = blocksOf(lines, (line) => gateLine(line) !== null);
  const head = lines.slice(0, items[0] ? lines.indexOf(items[0][0]) : 0);
  const heading = head.map((line) => (line.depth > 0 ? headingOf(line) : "")).find((words) => NAMED.test(words)) ?? "";
  const [name, slug] = NAMED.exec(heading) ?? [];
  if (!name || !slug) return null;

  // Notes further down may hold checklists of their own, so a gate's first line counts.
  const byNumber = Map.groupBy(items, ([first]) => Number(gateLine(first)?.[2]?.normalize("NFKC")));
  const gates = GATES.map((number): FiledGate => {
    const item = byNumber.get(number)?.[0];
    return item ? { number, ...gateOf(item) } : { number, mark: "open", text: "" };
  });
  const fields = fieldsOf(head);
  const title = heading.slice(name.length);
  return {
    slug: slug.toLowerCase(),
    title: plain(title.replace(/^(?: [—–-] |[:：])/, "")) || slug,
    side: SIDES.find((side) => side === fields.get("side")) ?? sideOf(gates),
    criteria: bulletsUnder(lines, /^(?:acceptance criteria|受け?入れ?(?:基準|条件))$/),
    declares: bulletsUnder(lines, /^declares$/),
    branch: fields.get("branch") ?? null,
    acceptedIn: fields.get("accepted-in"),
    gates,
    findings: findingsUnder(lines, FINDINGS, slug.toLowerCase()),
  };
}

function plannedIn(line: string): FiledPlan["features"] {
  const [found = "", slug] = PLANNED.exec(line) ?? [];
  // Hora Kit lines the side up in a column of its own, which a title that begins with "backend" is not.
  const column = /^[*`]{0,2} {1,80}([a-z]+)(?: {2}| ?$)/.exec(line.slice(found.length))?.[1];
  return slug ? [{ slug: slug.toLowerCase(), side: SIDES.find((side) => side === column) }] : [];
}

/** `_plan.md`. Null unless it has a list of features. */
export function readHoraPlan(text: string): FiledPlan | null {
  const lines = linesOf(text);
  const listed = sectionOf(lines, /^(?:features|機能)/);
  if (listed.length === 0) return null;
  return {
    title: fieldsOf(lines).get("title") ?? null,
    objective: quotationIn(sectionOf(lines, /^objective$/)) || null,
    features: listed.flatMap(({ text, code }) => (code ? [] : plannedIn(text))),
    findings: findingsUnder(lines, /^(?:findings|notes)$/, null),
  };
}
