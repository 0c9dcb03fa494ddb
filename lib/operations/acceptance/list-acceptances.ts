import { z } from "zod";
import { db } from "@/lib/db/client";
import { loadAcceptanceLines } from "@/lib/db/load-acceptance";
import { loadFeatureGates } from "@/lib/db/load-gates";
import { missingFrom } from "@/lib/domain/acceptance/closing";
import { awaitedStep } from "@/lib/domain/acceptance/steps";
import type { RunLine } from "@/lib/domain/acceptance/view";
import { may } from "@/lib/domain/access";
import { FeatureAddress } from "@/lib/domain/gates/gate-input";
import type { HeistStatus } from "@/lib/domain/heists/heist-state";
import { andThen } from "../and-then";
import { featureAt } from "../gates/feature-at";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { type Asked, Moment, paging } from "../paging";
import { fetchRepository } from "../repositories/fetch-repository";
import { attachedTo } from "../repositories/list-repositories";
import { closingOf } from "./closing";
import { meansOf } from "./means";
import { obstacleToRun } from "./start-acceptance";

const PAGES = paging("acceptance runs", z.tuple([Moment, z.int32()]), 100);
const FRESH_MS = 60_000;

function olderThan([time, number]: [number, number]) {
  return [{ startedAt: { lt: new Date(time) } }, { startedAt: new Date(time), number: { lt: number } }];
}

async function runsAndMeans(
  { tx, actor, project }: Reading,
  where: { heistId: string } | { featureId: string },
  { limit, cursor }: Asked<[number, number]>,
) {
  const { rows, nextCursor } = await PAGES.read(
    limit,
    (take) => loadAcceptanceLines(tx, { ...where, OR: cursor ? olderThan(cursor) : undefined }, take),
    ({ startedAt, number }) => [startedAt.getTime(), number],
  );
  const runs = rows.map((run): RunLine => {
    const { id, number, live, plan, verdict, askedBy, startedAt, heist, feature } = run;
    const names = { heist: heist.slug, feature: feature?.slug ?? null };
    return { id, number, live, plan, verdict, askedBy, startedAt, ...names, awaited: awaitedStep(run) };
  });
  return { runs, nextCursor, means: (await meansOf(tx, project.id)).means, mayStart: may(actor, "file") };
}

/** Gate 18 of one feature. `obstacle` is why no run can start. */
export const listAcceptances = query({
  within: "project",
  allow: "read",
  input: FeatureAddress.extend(PAGES.fields),
  async run(reading, input) {
    const feature = await loadFeatureGates(reading.tx, await featureAt(reading, input.feature), reading.now);
    return {
      ...(await runsAndMeans(reading, { featureId: feature.id }, input)),
      obstacle: obstacleToRun(feature, reading),
    };
  },
});

/** A heist's runs of both kinds, and what its closing still lacks. */
export const viewAcceptance = andThen(
  query({
    within: "project",
    allow: "read",
    input: HeistAddress.extend(PAGES.fields),
    async run(reading, input) {
      const { tx, actor, project } = reading;
      const heistId = await findHeistId(reading, input.heist);
      const { status, don } = await tx.heist.findUniqueOrThrow({
        where: { id: heistId },
        select: { status: true, don: { select: { id: true, name: true } } },
      });
      const closing = await closingOf(reading, heistId);
      const view = {
        ...(await runsAndMeans(reading, { heistId }, input)),
        status: status as HeistStatus,
        don: don.name,
      };
      return { ...view, closing, isDon: !actor.token && actor.person.id === don.id, projectId: project.id };
    },
  }),
  // A sweep that passed is shown as standing only after a recent look at the code.
  async ({ projectId, ...view }) => {
    const standing = view.status === "active" && view.closing.sweep.state === "passed";
    for (const repository of standing ? await attachedTo(db(), projectId) : []) {
      if (Date.now() - repository.checkedAt.getTime() < FRESH_MS) continue;
      const fetched = await fetchRepository(repository);
      if (fetched.ok && fetched.value.commit !== repository.commit) view.closing.sweep.state = "new-code";
    }
    return { ...view, missing: missingFrom(view.closing) };
  },
);
