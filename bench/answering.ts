import { db } from "@/lib/db/client";
import { timed } from "./harness/timing";
import type { Visitor } from "./harness/visitor";
import { conversationOf, seedGrilledHeist } from "./seed/grilled-heist";
import type { Team } from "./seed/team";

const ANSWER = { file: "h/[heist]/actions.ts", name: "answerAction" };
const MOST_RENDERS = 20;

/** The question that a rendered page holds, unless it shows an agent at work. */
const questionIn = (rendered: string) => /"turnKey":"([\w-]+)","passing":false/.exec(rendered)?.[1];
const sequenceIn = (rendered: string) => Number(/"project":"[\w-]+","sequence":(\d+)/.exec(rendered)?.[1]);

/**
 * Gives a function that answers one question as a browser does, and tells the milliseconds until the next is served.
 * It calls the action, and renders the page again at each event of the project's stream. Every answer is about the
 * idea and is judged by the orchestrator, whose seat is the built-in checklist.
 */
export function answering(team: Team, don: Visitor) {
  const { project } = team;
  let heist: string | null = null;

  async function nextQuestion() {
    const queued = heist && (await db().question.count({ where: { heist: { slug: heist }, status: "queued" } }));
    if (!heist || !queued) {
      heist = `answers-${await db().heist.count()}`;
      await seedGrilledHeist(team, heist, 3);
    }
    const { turn } = await conversationOf(team, heist);
    if (turn.state !== "question" || turn.card.kind !== "agent") throw new Error(`No agent asks anything in ${heist}.`);
    return { heist, card: turn.card };
  }

  return async (): Promise<number> => {
    const { heist, card } = await nextQuestion();
    const path = `/p/${project}/h/${heist}`;
    const reply = { optionId: card.options[0]?.id, text: null, unknown: false };
    const stream = await don.follow(project);
    let served: string | undefined;
    const milliseconds = await timed(async () => {
      let rendered = await don.act(path, ANSWER, { project, heist }, card.id, reply);
      for (let renders = 0; !questionIn(rendered) && renders < MOST_RENDERS; renders++) {
        await stream.passes(sequenceIn(rendered));
        rendered = await don.refresh(path);
      }
      served = questionIn(rendered);
    }).finally(stream.close);
    const { turn } = await conversationOf(team, heist);
    if (served !== turn.key || served === card.id) throw new Error(`The next question of ${heist} was not served.`);
    return milliseconds;
  };
}
