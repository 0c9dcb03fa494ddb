import { setTimeout as sleep } from "node:timers/promises";
import { answering } from "./answering";
import type { Figures } from "./harness/bench";
import { interleave, WARM_UP_ROUNDS } from "./harness/interleave";
import { timed } from "./harness/timing";
import { PAGES, type PageName, type Site } from "./site";

const ROUNDS = 200;
const SETTLE_MS = 30;
const TARGETED = ["conversation", "board", "gates", "answer"];

type Measure = (site: Site) => Promise<() => Promise<number>>;

/** Each measure on both projects, and the floor, in turn. Each ratio is of one p95 to another. */
async function compare(usual: Site, large: Site, measures: Record<string, Measure>) {
  const takes: Record<string, () => Promise<number>> = { floor: () => timed(large.floor) };
  for (const [name, measure] of Object.entries(measures)) {
    takes[`usual ${name}`] = await measure(usual);
    takes[`large ${name}`] = await measure(large);
  }
  const times = await interleave(ROUNDS, takes);
  const timeOf = (name: string) => times[name] ?? { p50: Number.NaN, p95: Number.NaN };
  const figures: Figures = {};
  for (const name of Object.keys(measures)) {
    const { p50, p95 } = timeOf(`large ${name}`);
    if (TARGETED.includes(name)) figures[name] = p95 / timeOf("floor").p95;
    figures[`${name}Growth`] = p95 / timeOf(`usual ${name}`).p95;
    figures[`${name}Ms`] = p95;
    figures[`${name}MedianMs`] = p50;
  }
  return { figures, floor: timeOf("floor") };
}

const opening =
  (name: PageName): Measure =>
  async (site) =>
  () =>
    timed(() => site.open(name));

const settledAnswer: Measure = async (site) => {
  const answer = await answering(site, WARM_UP_ROUNDS + ROUNDS);
  return async () => {
    const milliseconds = await answer();
    // Otherwise the floor would be timed while the job and the stream are still ending, and flatter the ratio.
    await sleep(SETTLE_MS);
    return milliseconds;
  };
};

export async function pageTimes(usual: Site, large: Site): Promise<Figures> {
  const pages = await compare(usual, large, Object.fromEntries(PAGES.map((name) => [name, opening(name)])));
  // Last, since the heists that it adds to both projects bring their sizes closer.
  const answers = await compare(usual, large, { answer: settledAnswer });
  const figures = { ...pages.figures, ...answers.figures };
  const growths = Object.entries(figures).flatMap(([key, value]) => (key.endsWith("Growth") ? value : []));
  return {
    growth: Math.max(...growths),
    ...figures,
    floorMs: pages.floor.p95,
    floorMedianMs: pages.floor.p50,
    answerFloorMs: answers.floor.p95,
  };
}
