import { setTimeout as sleep } from "node:timers/promises";
import { DOSSIER, OBJECTIVE } from "@/test/model-server/tool-library";
import { type Address, answerOnPage, answerTo, type Card, heistPath } from "../crowd/dons";
import type { Visitor } from "../harness/visitor";
import { client, PAUSE_MS, type Workplace } from "./client";

type Heist = { runs: { id: string; status: string }[] };

/** One Don's Grillings, one after another, each as far as the signing of its contract. */
export async function grill(place: Workplace, don: Visitor, project: string, name: string): Promise<void> {
  const call = client(place, don);
  const { journal } = place;

  async function begin(address: Address) {
    const heist = { slug: address.heist, objective: OBJECTIVE, dossier: DOSSIER };
    while (!(await call(heistPath(address), undefined, "not-found"))) {
      const made = await call<{ id: string }>(`/projects/${project}/heists`, heist, "slug-taken");
      if (made) journal.heists.push(made.id);
    }
  }

  async function answer(address: Address, card: Card, onPage: boolean) {
    const sent = answerTo(card);
    const { questionId, ...reply } = sent;
    const accepted = onPage
      ? await answerOnPage(don, address, sent).catch(() => false)
      : await call(`/questions/${questionId}/answer`, reply, "stale-question");
    if (accepted) journal.answers.push(sent);
    if (accepted && onPage) journal.pageAnswers++;
  }

  /** A run that was cut short four times gives up, and waits for its Don to say "try again". */
  async function retryIfFailed(address: Address) {
    const last = (await call<Heist>(heistPath(address)))?.runs.at(-1);
    if (last?.status === "failed") await call(`/runs/${last.id}/retry`, {}, "run-not-stalled");
  }

  for (let number = 1; place.goesOn; number++) {
    const address = { project, heist: `${name}-${number}` };
    await begin(address);
    for (let turn = 1; ; turn++) {
      await sleep(2 * PAUSE_MS);
      const card = (await call<{ question: Card | null }>(`${heistPath(address)}/question`))?.question;
      if (card?.kind === "sign-contract") break;
      if (card) await answer(address, card, (number + turn) % 2 === 0);
      else if (turn % 10 === 0) await retryIfFailed(address);
    }
  }
}
