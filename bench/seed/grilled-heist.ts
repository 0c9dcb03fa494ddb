import { runHeld } from "@/lib/agents/run-held";
import type { HeldRun } from "@/lib/db/run-queue";
import type { Delivery } from "@/lib/db/transact";
import { type Result, unwrap } from "@/lib/domain/refusal";
import { en } from "@/lib/domain/sample/en";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { readConversation } from "@/lib/operations/heists/read-conversation";
import { restateHeist } from "@/lib/operations/heists/restate-heist";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import type { Team } from "./team";
import { prose } from "./words";

/** Calls an operation, and then works the runs that follow from it, with the built-in checklist in every seat. */
async function withRuns<T>(call: (delivery: Delivery) => Promise<Result<T>>): Promise<T> {
  const held: HeldRun[] = [];
  const value = unwrap(await call({ onHeld: (run) => held.push(run) }));
  for (const run of held) await runHeld(run);
  return value;
}

export async function conversationOf({ owner, project }: Team, heist: string) {
  return unwrap(await readConversation(owner, { project, heist, language: "en" }));
}

/** A heist that the ordinary operations take through Grillings, until it has that many messages and a question. */
export async function seedGrilledHeist(team: Team, heist: string, messages: number): Promise<void> {
  const { owner, project } = team;
  const { objective } = await withRuns((to) => createHeist(owner, { project, slug: heist, dossier: en.dossier }, to));
  for (let round = 0; round <= messages; round++) {
    const { timeline, turn, phase } = await conversationOf(team, heist);
    if (turn.state !== "question") throw new Error(`The heist ${heist} is ${turn.state}, and asks nothing.`);
    if (timeline.length >= messages) return;
    const reply = {
      questionId: turn.key,
      optionId: turn.card.options[0]?.id,
      text: round % 3 === 2 ? prose(round, 2) : null,
    };
    if (phase === "sit-down") await withRuns((to) => restateHeist(owner, { project, heist, objective }, to));
    else await withRuns((to) => answerQuestion(owner, reply, to));
  }
  throw new Error(`The heist ${heist} did not reach ${messages} messages.`);
}
