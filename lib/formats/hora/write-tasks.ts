import { GATES, STAGES } from "@/lib/domain/gates/gates";
import { currentGate } from "@/lib/domain/gates/standing";
import type { ExportedFeature, ExportedFinding, HeistRecords } from "@/lib/domain/imports/heist-records";
import { en } from "@/lib/i18n/messages/en";
import { comments, escaped, quoted } from "./text";

// Hora Kit's agents read these headings, so they are in English whatever the project's language.

export const document = (lines: string[]) => `${lines.join("\n").trimEnd()}\n`;

export const section = (heading: string, lines: string[]) => (lines.length > 0 ? ["", heading, "", ...lines] : []);

export function findingLines(findings: ExportedFinding[]): string[] {
  return findings.flatMap(
    ({ id, key, title, text, severity, status, returnTo, foundIn, path, line, accepted, heist }, index) => {
      const marker = `${index + 1}. `;
      const indent = " ".repeat(marker.length);
      const facts = returnTo
        ? [
            `${key}. Severity: ${severity}. Status: ${status}. Sends back to: #${returnTo.feature} checkpoint ${returnTo.gate}.`,
          ]
        : [];
      const more = [...facts, ...comments({ id, heist, "found-in": foundIn, path, line, accepted })];
      return [
        ...(index > 0 ? [""] : []),
        marker + escaped(title),
        ...more.map((one) => indent + one),
        ...(text ? quoted(text, indent) : []),
      ];
    },
  );
}

/** Only a cleared gate is ticked. A pass that is held, and a submission, are told in a comment. */
function gateLine(gate: ExportedFeature["gates"][number], side: string): string {
  const { number, state, markId, passId, submissionId, by, importedBy, selfChecked, tolerances } = gate;
  const text = escaped(gate.text ?? "") === "" ? "-" : gate.text;
  const [box, said] = (markId && ["x", { "n/a": text }]) ||
    (state === "not-applicable" && ["x", { "n/a": `the feature's side is ${side}` }]) ||
    (state === "passed" && ["x", { evidence: text }]) ||
    (passId && [" ", { held: text }]) || [" ", submissionId ? { submitted: text } : {}];
  const facts = {
    [importedBy ? "imported-by" : "by"]: by?.name,
    "self-checked": selfChecked ? "yes" : null,
    tolerances,
  };
  const name = en.board.gates[GATES[number - 1] ?? 1];
  return [`- [${box}] ${number}. ${name}`, ...comments({ ...said, ...facts })].join(" ");
}

export function writeHoraFeature(feature: ExportedFeature, findings: ExportedFinding[]): string {
  const { slug, title, side, branch, acceptedIn, criteria, declares, gates } = feature;
  const bullets = (lines: string[]) => lines.map((line) => `- ${escaped(line)}`);
  return document([
    `# #${slug}  ${escaped(title)}`,
    ...comments({ side, branch, "accepted-in": acceptedIn }),
    ...Object.entries(STAGES).flatMap(([stage, numbers]) => [
      "",
      `## ${stage.charAt(0).toUpperCase()}${stage.slice(1)} gate`,
      ...gates.slice(numbers[0] - 1, numbers.at(-1)).map((gate) => gateLine(gate, side)),
    ]),
    ...section("## Acceptance criteria", bullets(criteria)),
    ...section("## Declares", bullets(declares)),
    ...section("## Findings", findingLines(findings)),
  ]);
}

/** `rest` are the findings that no feature's file holds. */
export function writeHoraPlan(
  { title, objective, features, swept }: HeistRecords,
  version: string,
  rest: ExportedFinding[],
) {
  const tick = (done: boolean) => (done ? "[x]" : "[ ]");
  const listed = features
    .filter(({ removed }) => !removed)
    .map(({ slug, side, gates }, index) => `${index + 1}. ${tick(!currentGate(gates))} #${slug}  ${side}`);
  return document([
    `# Plan: ${escaped(version)}`,
    ...comments({ title }),
    ...section("## Objective", quoted(objective)),
    ...section("## Features", listed.length > 0 ? listed : ["None."]),
    ...section("## Acceptance", [`- ${tick(swept)} Sweep`]),
    ...section(
      "## Withdrawn",
      features.filter(({ removed }) => removed).map(({ slug }) => `- #${slug}`),
    ),
    ...section("## Findings", findingLines(rest.filter(({ returnTo }) => returnTo))),
    ...section("## Notes", findingLines(rest.filter(({ returnTo }) => !returnTo))),
  ]);
}
