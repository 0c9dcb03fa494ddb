import { db } from "@/lib/db/client";
import { query } from "@/test/databases";
import { switchDatabase } from "./harness/bench";
import { timed } from "./harness/timing";
import { seedGrilledHeist } from "./seed/grilled-heist";
import type { Site } from "./site";

const ANSWER = { file: "h/[heist]/actions.ts", name: "answerAction" };
const ANSWERS_PER_HEIST = 3;
const MOST_RENDERS = 20;

/** The question that a rendered page holds, unless it shows an agent at work. */
const questionIn = (rendered: string) => /"turnKey":"([\w-]+)","passing":false/.exec(rendered)?.[1];
const sequenceIn = (rendered: string) => Number(/"project":"[\w-]+","sequence":(\d+)/.exec(rendered)?.[1]);

/**
 * Gives a function that answers one question as a browser does, and tells the milliseconds until the next is served.
 * It calls the action, and renders the page again at each event of the project's stream. Every answer is about the
 * idea and is judged by the orchestrator, whose seat is the built-in checklist.
 */
export async function answering({ team, owner: don, databaseUrl }: Site, answers: number) {
  const { project } = team;
  await switchDatabase(databaseUrl);
  const first = await db().heist.count();
  const heists = Array.from(
    { length: Math.ceil(answers / ANSWERS_PER_HEIST) },
    (_, index) => `answers-${first + index}`,
  );
  for (const heist of heists) await seedGrilledHeist(team, heist, 3);
  let answered = 0;

  async function pendingIn(heist: string): Promise<{ id: string; optionId: string }> {
    const [question] = await query(
      databaseUrl,
      `SELECT q."id", q."content" #>> '{options,0,id}' AS "optionId" FROM "Question" q JOIN "Heist" h ON h."id" = q."heistId"
       WHERE h."slug" = $1 AND q."status" = 'pending' AND q."kind" = 'agent' AND q."step" = 'idea'`,
      [heist],
    );
    if (!question) throw new Error(`No question about the idea is pending in ${heist}.`);
    return question;
  }

  return async (): Promise<number> => {
    const heist = `answers-${first + Math.floor(answered++ / ANSWERS_PER_HEIST)}`;
    const { id, optionId } = await pendingIn(heist);
    const path = `/p/${project}/h/${heist}`;
    const reply = { optionId, text: null, unknown: false };
    const stream = await don.follow(project);
    let served: string | undefined;
    const milliseconds = await timed(async () => {
      let rendered = await don.act(path, ANSWER, { project, heist }, id, reply);
      for (let renders = 0; !questionIn(rendered) && renders < MOST_RENDERS; renders++) {
        await stream.passes(sequenceIn(rendered));
        rendered = await don.refresh(path);
      }
      served = questionIn(rendered);
    }).finally(stream.close);
    if (served === id || served !== (await pendingIn(heist)).id)
      throw new Error(`The next question of ${heist} was not served.`);
    return milliseconds;
  };
}
