import { callApi } from "../crowd/api";
import { type Address, answerOnPage, answerTo, type Card, heistPath, type SentAnswer } from "../crowd/dons";
import type { Visitor } from "../harness/visitor";

export interface Don {
  address: Address;
  visitor: Visitor;
  /** The two web processes. */
  home: string;
  other: string;
}

async function readCard({ address, visitor, other }: Don): Promise<Card> {
  const { status, body } = await callApi<{ question?: Card }>(other, visitor.cookie, `${heistPath(address)}/question`);
  if (!body.question) throw new Error(`${address.heist} has no question (status ${status}).`);
  return body.question;
}

async function answerByApi(url: string, { visitor }: Don, { questionId, ...reply }: SentAnswer): Promise<boolean> {
  const { status, body } = await callApi(url, visitor.cookie, `/questions/${questionId}/answer`, reply);
  if (status !== 200 && status !== 409) throw new Error(`An answer got status ${status} (${body.error?.code}).`);
  return status === 200;
}

/** Half use the page's action and half the API. One in ten also sends a rival answer to the other process. */
async function answer(don: Don, card: Card, index: number) {
  const sent = [answerTo(card), answerTo(card)] as const;
  const began = performance.now();
  const accepted = await Promise.all([
    index % 4 < 2 ? answerOnPage(don.visitor, don.address, sent[0]) : answerByApi(don.home, don, sent[0]),
    index % 10 === 0 && answerByApi(don.other, don, sent[1]),
  ]);
  if (accepted[0] === accepted[1])
    throw new Error(`${accepted[0] ? "Two answers" : "No answer"} to ${card.id} got in.`);
  return { answer: sent[accepted[0] ? 0 : 1], ms: performance.now() - began };
}

/** Every Don reads their question, and then all answer in the same instant. */
export async function answerAtOnce(dons: Don[]) {
  const asked = await Promise.all(dons.map(async (don) => ({ don, card: await readCard(don) })));
  return Promise.all(asked.map(({ don, card }, index) => answer(don, card, index)));
}
