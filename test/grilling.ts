import { workRun } from "@/lib/agents/work-run";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { readConversation } from "@/lib/operations/heists/read-conversation";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { grillingScript, type Variant } from "./model-server/grilling-script";
import { DOSSIER, OBJECTIVE } from "./model-server/tool-library";
import { makeScene } from "./scene";

/** The scripted model's output for a brief, with no server in between. */
export const scriptedOutput = (brief, variant: Variant = {}) =>
  grillingScript(variant)({ ...brief, queue: brief.queue?.map(({ key }) => key) });

/** A heist whose dossier awaits approval. Its runs wait until `work` is called, so a test can step in between. */
export async function startHeist(variant: Variant = {}, { dossier = DOSSIER, language = "en" } = {}) {
  const scene = await makeScene({ language });
  const { project, owner: don } = scene;
  const { id, slug } = unwrap(await createHeist(don, { project, objective: OBJECTIVE, dossier }));
  const address = { project, heist: slug };
  const requests = [];
  const waits = [];
  const scripted = async ({ brief }) => ({ output: scriptedOutput(brief, variant) });
  const liveRun = () => db().agentRun.findFirst({ where: { heistId: id, status: { in: ["queued", "running"] } } });

  async function workOne(seat = scripted) {
    const recording = (request) => {
      requests.push(request);
      return seat(request);
    };
    const chosen = { name: { seat: "model", model: "test:script" } as const, seat: recording };
    await workRun((await liveRun()).id, { chosen, wait: async (seconds) => waits.push(seconds) });
  }

  async function work(seat = scripted) {
    while (await liveRun()) await workOne(seat);
  }

  const question = async () => unwrap(await readQuestion(don, address)).question;

  /** Answers the pending question, by default with its first option, and runs no agent. */
  async function reply(given = {}) {
    const { id: questionId, options } = await question();
    unwrap(await answerQuestion(don, { questionId, optionId: options[0].id, ...given }));
    return questionId;
  }

  async function answer(given = {}) {
    const questionId = await reply(given);
    await work();
    return questionId;
  }

  /** Takes first options until a question of this kind is pending, or none is. It stops short of signing. */
  async function answerUntil(kind = "sign-contract") {
    for (let next = await question(); next && next.kind !== kind; next = await question()) await answer();
  }

  return {
    ...scene,
    ...{ id, don, address, requests, waits, scripted, liveRun, workOne, work, question, reply, answer, answerUntil },
    heist: async () => unwrap(await readHeist(don, address)),
    conversation: async () => unwrap(await readConversation(don, { ...address, language: "en" })),
  };
}

export const refusalOf = (result) => (result.ok ? "done" : result.refusal.code);
