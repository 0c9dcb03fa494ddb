import { z } from "zod";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import type { Caller } from "@/lib/operations/authorize";
import { addFeature } from "@/lib/operations/features/add-feature";
import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { readFeature } from "@/lib/operations/gates/read-feature";
import { recordVerdict } from "@/lib/operations/gates/record-verdict";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { operation } from "@/lib/operations/operation";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { makeBoardScene } from "./board-scene";

const LETTERS = { passed: "P", "not-applicable": "-", waiting: ".", open: "o", checking: "c", returned: "R" };

/** Hands `recordVerdict` the result of an audit or an acceptance run. */
const recordRun = operation({
  within: "project",
  allow: "check",
  input: z.any(),
  async run(context, { feature: slug, ...verdict }) {
    const { id } = await context.tx.feature.findFirstOrThrow({ where: { projectId: context.project.id, slug } });
    const basis = verdict.gate === 8 ? "audit" : "acceptance";
    return recordVerdict(context, { featureId: id, basis, ...verdict });
  },
});

/** A board scene in which `engineer` writes, `colleague` checks, and `owner` is the Don. */
export async function makeGateScene(options?: Parameters<typeof makeBoardScene>[0]) {
  const scene = await makeBoardScene(options);
  const { project, projectId, owner, engineer, viewer } = scene;
  const colleague = await scene.addPerson(["engineer"], "Colleague");
  const gates = async (feature = "export") => unwrap(await readFeature(viewer, { project, feature })).gates;
  const usual = { project, feature: "export" };
  const seen = { ...usual, met: true, evidence: "Tried it." };

  const submit = (gate: number, more = {}, by: Caller = engineer) => submitGates(by, { ...usual, gate, ...more });
  const judge = (gate: number, more = {}, by: Caller = colleague) => giveVerdict(by, { ...seen, gate, ...more });
  const judgeByRun = (gate: number, more = {}, by: Caller = colleague) => recordRun(by, { ...seen, gate, ...more });

  /** Clears every gate up to `last`, one at a time. */
  async function passThrough(last: number, feature = "export") {
    for (const { number, state, passId } of (await gates(feature)).slice(0, last)) {
      if (state === "not-applicable" || passId) continue;
      const submissionId = [1, 2, 9, 11].includes(number) ? null : unwrap(await submit(number, { feature })).id;
      const by = [1, 2, 11].includes(number) ? owner : colleague;
      unwrap(await (number === 8 || number === 18 ? judgeByRun : judge)(number, { feature, submissionId }, by));
    }
  }

  return {
    ...{ ...scene, colleague, gates, submit, judge, judgeByRun, passThrough },
    add: async (slug: string, facts = {}) =>
      unwrap(await addFeature(engineer, { project, heist: "launch", slug, title: slug, ...facts })),
    /** One letter for each gate, as in `LETTERS`. */
    states: async (feature = "export") => (await gates(feature)).map(({ state }) => LETTERS[state]).join(""),
    question: async (heist = "launch", language?: "ja") =>
      unwrap(await readQuestion(owner, { project, heist, language })).question,
    records: () => db().gateRecord.findMany({ where: { feature: { projectId } }, orderBy: { position: "asc" } }),
  };
}
