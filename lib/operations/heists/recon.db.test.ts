import { expect, test } from "vitest";
import { checklistSeat } from "@/lib/agents/checklist/checklist-seat";
import { unwrap } from "@/lib/domain/refusal";
import { readDossier } from "@/lib/formats/dossier";
import { attach } from "@/test/attach";
import { startHeist } from "@/test/grilling";
import { SCOUTING } from "@/test/model-server/scripted-outputs";
import { OBJECTIVE } from "@/test/model-server/tool-library";
import { skipJudgement } from "../runs/steer-run";
import { readHeistDossier } from "./read-heist-dossier";
import { restateHeist } from "./restate-heist";

const FILES = {
  "README.md": "# Shed\n",
  "package.json": '{"dependencies": {"fastify": "^5.0.0"}, "devDependencies": {"vitest": "5.1.2"}}',
  "src/loans.ts": "// A member may borrow a tool for a week.\nexport const LOAN_DAYS = 7;\n",
  "src/fines.ts": "export const FINE = 2;\n",
  "test/loans.test.ts": "",
};

async function fromOneSentence(options = {}) {
  const g = await startHeist({}, { dossier: null, ...options });
  return { ...g, dossier: async () => unwrap(await readHeistDossier(g.don, g.address)).dossier };
}

test("what the scout knows only from memory is marked unverified, whatever it claims", async () => {
  const g = await fromOneSentence();
  await attach(g, "shed", FILES);
  const cite = (quote) => ({ source: "file", path: "shed/src/loans.ts", quote, answer: null });
  const codebase = [
    { text: "A loan lasts a week.", evidence: cite("LOAN_DAYS = 7") },
    { text: "Loans can be renewed.", evidence: cite("export function renew") },
    { text: "SQLite is enough.", evidence: { source: "fact", quote: "SQLite is enough.", answer: null } },
  ];
  expect(await g.question()).toBeNull();

  await g.work(async () => ({ output: { ...SCOUTING, codebase } }));

  expect((await g.dossier()).split("\n")).toEqual(
    expect.arrayContaining([
      "- A loan lasts a week. (`shed/src/loans.ts`)",
      "- Loans can be renewed. (unverified)",
      "- SQLite is enough. (unverified)",
      "- Members of the library.",
      "- Most members have a smartphone. (unverified)",
    ]),
  );
  expect((await g.question()).kind).toBe("approve-dossier");
  await g.answer();
  expect(g.requests.at(-1).brief).toMatchObject({ dossier: await g.dossier(), analogues: ["Library holds"] });
});

test.each(["en", "ja"])(
  "with no model, the %s draft holds the repository's facts and headings that read as empty",
  async (language) => {
    const g = await fromOneSentence({ language });
    const repository = await attach(g, "shed", FILES);

    await g.work(checklistSeat);

    const dossier = await g.dossier();
    for (const fact of [
      repository.head().slice(0, 7),
      "`shed/src/` (2)",
      "`shed/test/` (1)",
      "`fastify` (^5.0.0)",
      "`vitest`",
      "`shed/src/loans.ts`",
    ]) {
      expect(dossier).toContain(fact);
    }
    expect(dossier).not.toMatch(/unverified|未確認|fines/);
    const { objective, entries } = readDossier(dossier);
    expect(objective).toBe(OBJECTIVE);
    const filled = Object.keys(entries).filter((field) => entries[field].length > 0);
    expect(filled.filter((field) => field !== "other")).toEqual(["objective"]);
  },
);

test("asking for more adds to the Don's own text, and changes none of it", async () => {
  const g = await fromOneSentence();
  await attach(g, "shed", FILES);
  await g.work(checklistSeat);
  const edited = "My *own*   words.\n\n* a list";
  unwrap(await restateHeist(g.don, { ...g.address, objective: OBJECTIVE, dossier: edited }));

  await g.reply({ optionId: "more", text: "Where are the fines?" });
  await g.work(checklistSeat);

  expect(await g.dossier()).toBe(
    `${edited}\n\n## Codebase Overview\n\n- Mentions fine, from line 1 (\`shed/src/fines.ts\`)\n`,
  );
  expect((await g.question()).kind).toBe("approve-dossier");
});

test("a draft that comes after the Don has written their own is discarded", async () => {
  const g = await fromOneSentence();

  await g.work(async () => {
    unwrap(await restateHeist(g.don, { ...g.address, objective: OBJECTIVE, dossier: "Mine." }));
    return { output: SCOUTING };
  });

  expect(await g.dossier()).toBe("Mine.");
});

test("when the scout fails, the Don may go on with the objective alone", async () => {
  const g = await fromOneSentence();
  await g.work(async () => ({ failure: { code: "refused", detail: null } }));
  const { turn } = await g.conversation();
  expect(turn).toMatchObject({ state: "stalled", maySkip: true });

  unwrap(await skipJudgement(g.don, { runId: turn.key }));
  await g.answer();

  expect(g.requests.at(-1).brief).toMatchObject({ role: "orchestrator", dossier: OBJECTIVE });
});
