import { STEPS, type StepName, type StepStatus } from "@/lib/domain/acceptance/steps";
import type { ExportedQuestion, ExportedRun } from "@/lib/domain/imports/heist-records";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { readHoraAcceptance } from "./read-acceptance";
import { readHoraQuestions } from "./read-questions";
import { comments, escaped, quoted } from "./text";
import { document, findingLines, section } from "./write-tasks";

// Acceptance records and questions are only added to, so what was imported comes first, as it was.

const ROWS: Record<StepName, string> = {
  environment: "environment",
  suites: "unit",
  scenarios: "scenarios",
  "end-to-end": "review (end-to-end command)",
  review: "review",
  axe: "UX (axe)",
  ux: "UX",
};
const RESULTS: Record<StepStatus, string> = {
  passed: "passed",
  failed: "failed",
  lacked: "lacked an environment",
  incomplete: "incomplete",
  running: "incomplete",
};

/** `mark` is the line by which an entry is known again, if the original is an earlier export that holds it. */
type Entry = { mark: string; heading(number: number): string; lines: string[] };

function appended(title: string, original: string | undefined, numbers: { number: number }[], entries: Entry[]) {
  const last = numbers.reduce((most, { number }) => Math.max(most, number), 0);
  const fresh = entries.filter(({ mark }) => !original?.includes(mark));
  const added = fresh.flatMap(({ mark, heading, lines }, index) => ["", heading(last + index + 1), mark, ...lines]);
  return document([original ? maskSecrets(original).trimEnd() : title, ...added]);
}

function runEntry({
  id,
  feature,
  scope,
  live,
  plan,
  verdict,
  askedBy,
  startedAt,
  steps,
  findings,
}: ExportedRun): Entry {
  const rows = STEPS.flatMap((name) => {
    if (!plan[name]) return name === "environment" || name === "ux" ? `| ${ROWS[name]} | - | not in scope |` : [];
    const step = steps.find((one) => one.name === name);
    const how = [plan[name] === "here" ? "run here" : plan[name], step?.by?.name, step?.selfChecked && "self-checked"];
    return `| ${ROWS[name]} | ${escaped(how.filter(Boolean).join(", "))} | ${step ? RESULTS[step.status] : "not run"} |`;
  });
  const facts = { reach: feature ? "scoped" : "full", scope: scope.join(", "), live: live ? "yes" : "no" };
  return {
    mark: comments({ id }).join(),
    heading: (number) => `## Run ${number}`,
    lines: [
      ...comments({ ...facts, "asked for by": askedBy.name, at: startedAt.toISOString() }),
      ...section("### Verdict", [verdict ?? "incomplete"]),
      ...section("### What ran", ["| Step | Delegate | Result |", "|---|---|---|", ...rows]),
      ...section("### Findings", findings.length > 0 ? findingLines(findings) : ["None."]),
    ],
  };
}

export function writeHoraAcceptance(version: string, feature: string | null, runs: ExportedRun[], original?: string) {
  const title = `# Acceptance — ${escaped(version.replaceAll("#", ""))} — ${feature ? `#${feature}` : "sweep"}`;
  return appended(title, original, readHoraAcceptance(original ?? "")?.runs ?? [], runs.map(runEntry));
}

function questionEntry({ id, prompt, context, answer }: ExportedQuestion): Entry {
  const reply = answer
    ? [
        `- [x] ${escaped(answer.choice ?? "answered")} (${escaped(answer.by)}, ${answer.at.toISOString()})`,
        ...(answer.text ? quoted(answer.text, "  ") : []),
      ]
    : ["- [ ] unresolved"];
  return {
    mark: comments({ id, answered: answer?.at.toISOString() }).join(" "),
    heading: (number) => `## Q${number}. ${escaped(prompt)}`,
    lines: [...(context ? ["", ...quoted(context)] : []), "", ...reply],
  };
}

export function writeHoraQuestions(version: string, questions: ExportedQuestion[], original?: string) {
  return appended(
    `# Questions — ${escaped(version)}`,
    original,
    readHoraQuestions(original ?? ""),
    questions.map(questionEntry),
  );
}
