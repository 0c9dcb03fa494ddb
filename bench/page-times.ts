import { answering } from "./answering";
import { interleave, WARM_UP_ROUNDS } from "./harness/interleave";
import { timed } from "./harness/timing";
import type { Site } from "./site";
import { PAGES } from "./site";

const ROUNDS = 200;
const TIMED = [...PAGES, "answer"] as const;

async function measuresOf<Size extends string>(size: Size, site: Site, rounds: number) {
  const answer = await answering(site, WARM_UP_ROUNDS + rounds);
  const entries = TIMED.map((name) => [
    `${size} ${name}`,
    name === "answer" ? answer : () => timed(() => site.open(name)),
  ]);
  return Object.fromEntries(entries) as Record<`${Size} ${(typeof TIMED)[number]}`, () => Promise<number>>;
}

/** Every page of both projects and the floor, in turn. Each ratio is of one p95 to another. */
export async function pageTimes(usual: Site, large: Site, rounds = ROUNDS) {
  const times = await interleave(rounds, {
    floor: () => timed(large.floor),
    ...(await measuresOf("usual", usual, rounds)),
    ...(await measuresOf("large", large, rounds)),
  });
  const growths = TIMED.map(
    (name) => [`${name}Growth`, times[`large ${name}`].p95 / times[`usual ${name}`].p95] as const,
  );
  const againstFloor = (name: (typeof TIMED)[number]) => times[`large ${name}`].p95 / times.floor.p95;
  return {
    ...Object.fromEntries(
      (["conversation", "board", "gates", "answer"] as const).map((name) => [name, againstFloor(name)]),
    ),
    growth: Math.max(...growths.map(([, growth]) => growth)),
    ...Object.fromEntries(growths),
    floorMs: times.floor.p95,
    floorMedianMs: times.floor.p50,
    ...Object.fromEntries(
      TIMED.flatMap((name) => [
        [`${name}Ms`, times[`large ${name}`].p95],
        [`${name}MedianMs`, times[`large ${name}`].p50],
      ]),
    ),
  };
}
