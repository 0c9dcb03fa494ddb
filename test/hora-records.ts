import { GATES } from "@/lib/domain/gates/gates";

const BOXES: Record<string, string> = {
  P: "[x] N. Gate",
  "-": "[x] N. Gate  <!-- n/a: it has no screen -->",
  o: "[ ] N. Gate",
};

/** A feature file. `marks` has a letter for each gate: P passed, - not applicable, o open. The rest are open. */
export function taskFile(slug: string, marks: string) {
  const lines = GATES.map((gate) => `- ${BOXES[marks[gate - 1] ?? "o"]?.replace("N", `${gate}`)}`);
  return `# #${slug}  The ${slug} feature\n<!-- repositories: backend -->\n\n## Gates\n${lines.join("\n")}\n`;
}

export const FINISHED = "PPPPPPPPP--------P";

type Run = { number?: number; verdict?: string; live?: string; reach?: string; steps?: object; findings?: string[] };

function runBlock({ number = 1, verdict = "passed", live = "no", reach = "scoped", steps, findings = [] }: Run = {}) {
  const usual = {
    environment: "not required",
    "unit (api)": "41 passed",
    scenarios: "6 scenarios",
    review: "0 findings",
  };
  return [
    `## Run ${number}\n<!-- reach: ${reach} -->\n<!-- live: ${live} -->\n\n### Verdict\n\n${verdict}\n`,
    "### What ran\n\n| Step | Delegate | Result |\n|---|---|---|",
    ...Object.entries({ ...usual, ...steps }).map(([step, result]) => `| ${step} | - | ${result} |`),
    `\n### Findings\n\n${findings.map((text, index) => `${index + 1}. ${text}`).join("\n") || "None."}\n`,
  ].join("\n");
}

export const acceptanceFile = (slug: string | null, ...runs: Run[]) =>
  `# Acceptance - 1.0.0 - ${slug ? `#${slug}` : "sweep"}\n\n${runs.map(runBlock).join("\n")}`;

export const FULL_SWEEP = { reach: "full", live: "yes", steps: { environment: "ready", UX: "0 findings" } };

/** A lending library's records, with one gap of each kind. */
export const LIBRARY = {
  ".hora/tasks/1.0.0/_plan.md":
    "# 1.0.0\n\n## Features\n\n 1. [x] #catalog\n 2. [x] #loans\n 3. [ ] #holds\n 4. [ ] #fines\n",
  ".hora/tasks/1.0.0/catalog.md": taskFile("catalog", FINISHED),
  ".hora/tasks/1.0.0/loans.md": taskFile("loans", FINISHED),
  ".hora/tasks/1.0.0/holds.md": taskFile("holds", "PPPPPPPP"),
  ".hora/acceptance/1.0.0/catalog.md": acceptanceFile("catalog", {}),
  ".hora/acceptance/1.0.0/loans.md": acceptanceFile("loans", {
    verdict: "passed over 2 of 4 features",
    steps: { review: "not run - no delegate" },
    findings: ["**The seed data has no overdue loan.** Nobody noticed."],
  }),
  ".hora/acceptance/1.0.0/holds.md": acceptanceFile("holds", {
    verdict: "failed",
    findings: ["**Major — a cancelled hold keeps its place.** Sends back to: #holds\n   checkpoint 6."],
  }),
  ".hora/questions/1.0.0/open.md": [
    "## Q1. Do fines round up?\n<!-- spec: fines -->\n\n- [ ] unresolved",
    "## Q2 · security · blocking: no\n\n**Raised at** checkpoint 8 of #holds.",
    "**[LOW] Hold numbers can be guessed.** They count up.\n\n- [x] accepted by the team lead\n      Only staff see them.\n",
  ].join("\n\n"),
  ".hora/digests/naming.md": "Name things well.\n",
};

export const sent = (files: Record<string, string | Uint8Array>) =>
  Object.entries(files).map(([path, content]) => ({ path, content: Buffer.from(content).toString("base64") }));
