import { mock } from "node:test";
import { db } from "@/lib/db/client";
import { SHARE, seedBuiltHeist } from "./built-heist";
import { seedGrilledHeist } from "./grilled-heist";
import { makeTeam, type Team } from "./team";

/** In heists, each of one share. */
export const SIZES = { usual: 100, large: 1000 };
const MESSAGES = 60;
const MATRIX_FEATURES = 30;

const HISTORY_MS = 300 * 24 * 60 * 60 * 1000;

/** The planner needs to hear that the tables have grown, which autovacuum tells it over a real project's months. */
const analyze = () => db().$executeRaw`ANALYZE`;

async function seedHistory(project: string, heists: number): Promise<Team> {
  mock.timers.enable({ apis: ["Date"], now: Date.now() - HISTORY_MS });
  try {
    const team = await makeTeam(project);
    for (let number = 1; number <= heists; number++) {
      const plan = { slug: `heist-${number}`, firstFeature: MATRIX_FEATURES + number * SHARE.features, shares: 1 };
      await seedBuiltHeist(team, { ...plan, closed: number % 5 < 2 });
      if (Number.isInteger(Math.log2(number) / 2)) await analyze();
      mock.timers.tick(Math.floor(HISTORY_MS / heists));
    }
    return team;
  } finally {
    mock.timers.reset();
  }
}

/**
 * Writes a project's history into the database of `db()`, and then the two heists whose pages are measured: `matrix`,
 * with 30 features, and `talk`, with 60 messages.
 */
export async function seedProject(project: string, heists: number): Promise<Team> {
  const team = await seedHistory(project, heists);
  const shares = MATRIX_FEATURES / SHARE.features;
  await seedBuiltHeist(team, { slug: "matrix", firstFeature: 0, shares, closed: false });
  await seedGrilledHeist(team, "talk", MESSAGES);
  await db().$executeRaw`VACUUM ANALYZE`;
  return team;
}
