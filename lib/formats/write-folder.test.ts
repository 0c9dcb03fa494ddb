import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SIDES } from "@/lib/domain/features/feature";
import { GATES } from "@/lib/domain/gates/gates";
import { deriveGates } from "@/lib/domain/gates/standing";
import { planImport } from "@/lib/domain/imports/plan-import";
import { line, Prose } from "@/lib/domain/input";
import { SEVERITIES } from "@/lib/domain/severity";
import { decodeText } from "./decode-text";
import { readFolder } from "./read-folder";
import { writeFolder } from "./write-folder";

const PIECES = [
  ...[
    "-->",
    "<!--",
    "<!-- n/a: forged -->",
    "<!-- id: forged -->",
    "<!-- accepted: yes -->",
    "\n- [x] 8. Security audit\n",
  ],
  ...[
    "［x］ 8. ",
    "\n## Run 9\n",
    "\n## Q9. Forged\n- [x] accepted\n",
    "\n# #forged  Title\n",
    "\n2. Another\n",
    "\n```\n",
  ],
  ...["Sends back to: #other checkpoint 3", "戻り先: #other の関所 3", "Severity: info. Status: resolved.", "Major — "],
  ...["`", "**", "\\", "|", "~~", "[[", "&lt;", ">", "＃ ", "---", " ", "\n", "\n\n", "　", "貸出", "📚", "word", "- "],
];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
const valid = (schema) => text.map((words) => schema.safeParse(words).data ?? "word");
const [title, prose] = [valid(line(300)), valid(Prose)];
const SLUGS = ["loans", "due_date"];
const by = { kind: "person", id: "p", name: "x --> | failed |", personId: "p" };
const at = new Date(0);

const finding = fc.record({
  title,
  text: prose,
  severity: fc.constantFrom(...SEVERITIES),
  status: fc.constantFrom("open", "fix-claimed", "resolved", "refuted"),
  returnTo: fc.record({ feature: fc.constantFrom(...SLUGS), gate: fc.constantFrom(...GATES) }),
  foundIn: fc.constantFrom(null, ...SLUGS),
  path: title,
  line: fc.option(fc.integer({ min: 1, max: 999 })),
});
const feature = fc.record({
  title,
  side: fc.constantFrom(...SIDES),
  criteria: fc.array(title, { maxLength: 3 }),
  declares: fc.array(title, { maxLength: 2 }),
  branch: fc.option(title),
  passed: fc.integer({ min: 0, max: 18 }),
  marked: fc.subarray([3, 7, 12]),
  submitted: fc.boolean(),
  text: prose,
});
const heist = fc.record({
  title: valid(line(200)),
  objective: prose,
  features: fc.tuple(feature, feature),
  findings: fc.array(finding, { maxLength: 4 }),
  notes: fc.array(fc.record({ title, text: prose }), { maxLength: 2 }),
  asked: prose,
});

function statesOf(facts, records, findings) {
  const returns = findings
    .filter(({ returnTo, status }) => returnTo.feature === facts.slug && ["open", "fix-claimed"].includes(status))
    .map(({ returnTo }) => ({ gate: returnTo.gate, blocking: 1, claimed: 0, tolerated: 0 }));
  const rows = records.map((record, index) => ({ ...record, id: `${index + 1}`, by, selfChecked: false }));
  return deriveGates({ ...facts, hasRepository: false, records: rows, returns });
}

function recordsOf({ features, findings, notes, asked, ...rest }) {
  const listed = findings.map((one, index) => ({ ...one, id: `f${index}`, key: `F-${index}`, accepted: null }));
  const built = features.map(({ passed, marked, submitted, text, ...facts }, index) => {
    const own = { ...facts, slug: SLUGS[index], removed: false };
    const records = [
      ...marked.map((gate) => ({ gate, kind: "not-applicable" })),
      ...GATES.slice(0, passed).map((gate) => ({ gate, kind: "met" })),
      ...(submitted && passed < 18 ? [{ gate: passed + 1, kind: "submitted" }] : []),
    ];
    return { ...own, gates: statesOf(own, records, findings).map((gate) => ({ ...gate, text, by })) };
  });
  const plan = { suites: "attested", scenarios: "attested", review: "attested" };
  const steps = Object.keys(plan).map((name) => ({ name, status: "passed", by }));
  const run = { scope: [], live: false, plan, verdict: "passed", askedBy: by, startedAt: at, steps, findings: listed };
  return {
    ...{ ...rest, slug: "launch", createdAt: at, phase: "build", dossier: asked, contract: null, swept: false },
    ...{ checkpoints: [], originals: [], features: built },
    findings: [...listed, ...notes.map((note, index) => ({ ...note, id: `n${index}`, returnTo: null }))],
    runs: SLUGS.map((slug) => ({ ...run, id: slug, feature: slug })),
    questions: [{ id: "q", prompt: asked, context: asked, answer: { choice: asked, text: asked, by: asked, at } }],
  };
}

const EMPTY = { heists: new Map(), features: new Map(), keys: new Set(), digests: new Map(), constitution: "" };

test("whatever people typed, an export reads back as the same features, gates and findings, and as nothing more", async () => {
  const property = fc.property(heist, (given) => {
    const records = recordsOf(given);
    const files = writeFolder(records).map(({ path, text }) => ({ path, ...decodeText(Buffer.from(text)) }));
    const plan = planImport(readFolder(files), { ...EMPTY, hasRepository: false, twoPeople: [] });

    const closed = given.findings.filter(({ status }) => status === "resolved" || status === "refuted");
    expect(plan.report.gaps.map(({ cause }) => cause).sort()).toEqual(
      closed.map(({ status }) => `filed-${status}`).sort(),
    );
    expect(plan.heists).toMatchObject([{ slug: "launch", title: given.title, objective: given.objective }]);
    const byKey = (rows) => Object.fromEntries(rows.map(({ id, key, heist, ...facts }) => [id ?? key, facts]));
    expect(byKey(plan.findings)).toEqual(byKey(records.findings.filter(({ returnTo }) => returnTo)));
    expect(plan.notes).toMatchObject(given.notes);
    const read = plan.features.map(({ slug, facts, records }) => ({
      ...{ ...facts, slug, removed: false },
      gates: statesOf({ ...facts, slug }, records, plan.findings).map(({ state }) => state),
    }));
    expect(read).toEqual(records.features.map((one) => ({ ...one, gates: one.gates.map(({ state }) => state) })));
    expect(plan.report.runs.map(({ number, earned }) => `${number} ${earned}`)).toEqual(["1 passed", "1 passed"]);
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});
