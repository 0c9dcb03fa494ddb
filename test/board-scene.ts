import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import type { Severity } from "@/lib/domain/severity";
import type { Caller } from "@/lib/operations/authorize";
import { readBoard } from "@/lib/operations/board/read-board";
import { addFeature } from "@/lib/operations/features/add-feature";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { requestTolerance } from "@/lib/operations/tolerance/request-tolerance";
import { makeScene } from "./scene";

type Filed = { title?: string; severity?: Severity; feature?: string; gate?: number; heist?: string; path?: string };

/** A scene with the adopted heist `launch` and its features `#export` and `#photos`. */
export async function makeBoardScene(options?: Parameters<typeof makeScene>[0]) {
  const scene = await makeScene(options);
  const { project, projectId, owner, engineer, viewer } = scene;

  async function adopt(heist: string, ...features: string[]) {
    const { id } = unwrap(await createHeist(owner, { project, slug: heist, objective: "Ship it", adopt: true }));
    for (const slug of features) unwrap(await addFeature(engineer, { project, heist, slug, title: slug }));
    return id;
  }

  async function file({ feature = "export", gate = 8, ...facts }: Filed = {}) {
    const usual = { project, title: "It leaks", severity: "high", evidence: "Seen twice." } as const;
    return unwrap(await fileFinding(owner, { ...usual, ...facts, returnTo: { feature, gate } })).id;
  }

  return {
    ...scene,
    heist: "launch",
    heistId: await adopt("launch", "export", "photos"),
    adopt,
    file,
    /** Gives the question's id. */
    request: async (findingId: string, reason = "Only staff can reach it.", by: Caller = engineer) =>
      unwrap(await requestTolerance(by, { findingId, reason })).questionId,
    /** `[gate, open, tolerated]` for each group. */
    counts: async (filter = {}) =>
      unwrap(await readBoard(viewer, { project, ...filter })).groups.map((row) => [row.gate, row.open, row.tolerated]),
    decisions: () => db().toleranceDecision.findMany({ where: { projectId }, orderBy: { position: "asc" } }),
  };
}

export type BoardScene = Awaited<ReturnType<typeof makeBoardScene>>;
