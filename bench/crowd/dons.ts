import { setTimeout as sleep } from "node:timers/promises";
import { grillingScript } from "@/test/model-server/grilling-script";
import { startModelServer } from "@/test/model-server/model-server";
import type { Bench } from "../harness/bench";
import type { Visitor } from "../harness/visitor";

export type Card = { id: string; kind: string; options: { id: string }[] };
export type Address = { project: string; heist: string };
export type SentAnswer = { questionId: string; optionId: string; text: string };

const ANSWER_ACTION = { file: "h/[heist]/actions.ts", name: "answerAction" };
/** Long enough for runs to overlap, and for a fault to find one in hand. */
const THINKING_MS = 250;

/** A scripted model behind the real provider package. Gives the variables that seat it. */
export async function seatScriptedModel(bench: Bench) {
  const script = grillingScript();
  const model = await startModelServer({ reply: (request) => sleep(THINKING_MS).then(() => script(request)) });
  bench.defer(model.close);
  return model.env("anthropic");
}

export const heistPath = ({ project, heist }: Address) => `/projects/${project}/heists/${heist}`;

/** The first option, with words that no other answer has. */
export function answerTo({ id, options }: Card): SentAnswer {
  return { questionId: id, optionId: options[0]?.id ?? "", text: `Noted as ${crypto.randomUUID()}.` };
}

/** As the page's button does, so the web process itself holds the run that follows. Gives whether it was accepted. */
export async function answerOnPage(don: Visitor, address: Address, { questionId, ...reply }: SentAnswer) {
  const stream = await don.act(`/p/${address.project}/h/${address.heist}`, ANSWER_ACTION, address, questionId, reply);
  return stream.includes(`{"ok":true,"value":{"questionId":"${questionId}"`);
}
