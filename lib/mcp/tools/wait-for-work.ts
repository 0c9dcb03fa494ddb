import { z } from "zod";
import { hasGates } from "@/lib/domain/gates/confirmation";
import { Id } from "@/lib/domain/input";
import { listWork } from "@/lib/operations/gates/list-work";
import { acknowledgeAnswers, listOutsideQuestions } from "@/lib/operations/questions/outside-questions";
import { listWaitingRuns } from "@/lib/operations/seats/claims";
import { type Call, perform, tool } from "../tool";
import { waitUntil } from "../wait-until";
import { workOf } from "./work";

/** Clients give up on a call after 60. */
const MOST_SECONDS = 50;
const MOST_SHOWN = 10;
/** An answer may be long, and is not to be cut. */
const MOST_ANSWERS = 1;

const WHY_BARRED = {
  "both-seats": "This token's owner sat in the opposing seat, so another person's agent or a model has to take it.",
  "own-work": "This token's owner wrote the work, so another person's agent or a model has to check it.",
};

async function look(call: Call, answersOnly: boolean) {
  const { questions } = await perform(call, listOutsideQuestions, {});
  const ended = questions.filter(({ status }) => status === "answered" || status === "withdrawn");
  const sits = !answersOnly && call.scope !== "implement" && call.hasOwner;
  const { runs, barred } = sits ? await perform(call, listWaitingRuns, {}) : { runs: [], barred: [] };
  const work = answersOnly || call.scope === "seat" ? [] : (await workOf(call)).yours;
  const named = ({ id, role, heist }: (typeof runs)[number]) => ({ runId: id, role, heist: heist.slug });
  const shown = (some: typeof runs) => some.slice(0, MOST_SHOWN).map(named);
  // One that someone else has claimed is on its way.
  const stuck = barred.filter(({ claim }) => claim === null).slice(0, MOST_SHOWN);
  return {
    answers: ended.slice(-MOST_ANSWERS),
    runs: shown(runs.filter(({ claim }) => claim === null)),
    work: work.slice(0, MOST_SHOWN),
    heldRuns: shown(runs.filter(({ claim }) => claim?.yours)),
    barred: stuck.map((run) => ({ ...named(run), why: WHY_BARRED[run.why] })),
    unanswered: questions.length - ended.length,
  };
}
type Seen = Awaited<ReturnType<typeof look>>;

function whatCame({ answers, runs, work }: Seen): string[] {
  const received = JSON.stringify(answers.map(({ id }) => id));
  return [
    answers.length > 0 &&
      `Act on the answer. One that is "unknown" or withdrawn is no consent. Give received: ${received} in your next ` +
        "wait_for_work, or it comes again.",
    runs.length > 0 && "For each run, start a fresh sub-agent if you can, and have it call claim_brief with the runId.",
    work.length > 0 && 'Do what "todo" says for each entry of "work".',
  ].filter((order) => order !== false);
}

async function whileNothingCame(call: Call, { heldRuns, barred, unanswered }: Seen, answersOnly: boolean) {
  const again = (why: string) => ({ more: true, next: `${why} Call wait_for_work again.` });
  const stop = (why: string) => ({ more: false, next: `${why} Stop, unless your user told you to keep waiting.` });
  if (heldRuns.length > 0) return again('If nobody is at work on "heldRuns", claim_brief gives their briefs again.');
  if (unanswered > 0) return again("The Don has not answered yet.");
  if (answersOnly) return stop("No question of yours waits.");
  const tell = barred.length > 0 ? 'This token may never take the runs in "barred". Tell your user why.' : null;
  if (call.scope !== "seat") {
    return stop(tell ?? "Nothing waits for this token. list_work says whom each feature waits for.");
  }
  const { heists } = await perform(call, listWork, {});
  return heists.some((heist) => !hasGates(heist) && !barred.some((run) => run.heist === heist.slug))
    ? again(tell ? `${tell} Another heist goes on.` : "A person or another seat has the turn.")
    : stop(tell ?? "No heist is on its way to a contract.");
}

export const waitForWork = tool({
  name: "wait_for_work",
  title: "Wait for work",
  description:
    "Start here. Returns as soon as there is something for this token: a run to claim, a gate or a finding to work on, " +
    `or the Don's answer to your question. Otherwise it returns empty after ${MOST_SECONDS} seconds. Do what "next" ` +
    'says, and call it again for as long as "more" is true.',
  scopes: ["implement", "check", "seat"],
  // Acknowledging only keeps an answer from being repeated, and a client asks leave for every call that writes.
  effect: "reads",
  input: z.object({
    seconds: z.int().min(0).max(MOST_SECONDS).default(MOST_SECONDS).describe("The longest to wait."),
    answersOnly: z.boolean().default(false).describe("True ignores work, when you cannot go on without an answer."),
    received: z.array(Id).max(50).default([]).describe("The ids of answers that you have read."),
  }),
  async run(call, { seconds, answersOnly, received }) {
    if (received.length > 0) await perform(call, acknowledgeAnswers, { questionIds: received });
    const seen = await waitUntil(
      call,
      seconds,
      () => look(call, answersOnly),
      (seen) => whatCame(seen).length > 0 || (answersOnly && seen.unanswered === 0),
    );
    const orders = whatCame(seen);
    if (orders.length === 0) return { ...seen, ...(await whileNothingCame(call, seen, answersOnly)) };
    return { ...seen, more: true, next: [...orders, "Then call wait_for_work again."].join(" ") };
  },
});
