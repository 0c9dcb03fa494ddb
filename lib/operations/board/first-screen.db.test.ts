import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { FEATURES_WITH_PAGE } from "@/lib/domain/features/feature-choices";
import { rowsPerGate } from "@/lib/domain/findings/board-view";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { listFeatureNames } from "../features/list-feature-names";
import { tolerateFindings } from "../tolerance/tolerate-findings";
import { viewBoard } from "./view-board";

test.each([
  [[100], 20],
  [[100, 3, 2], 20],
  [[100, 100, 100, 100], 10],
  [Array(18).fill(100), 2],
])("gates with %j findings show at most %i rows each", (sizes, rows) => {
  expect(rowsPerGate(sizes.map((open, index) => ({ gate: index + 1, open, tolerated: 0, closed: 0 })))).toBe(rows);
});

test("no tolerated finding takes the place of one that blocks", async () => {
  const { project, heist, auditor, viewer, file } = await makeBoardScene();
  const findingIds = [];
  for (let count = 0; count < 20; count++) findingIds.push(await file());
  unwrap(await tolerateFindings(auditor, { project, findingIds, reason: "Staff only." }));
  await file({ severity: "low" });
  await file({ feature: "photos" });
  const numbers = [...Array.from({ length: 18 }, (_, index) => index + 1), 21, 22];
  for (const filter of [{}, { heist }, { q: "leaks" }]) {
    const [group] = unwrap(await viewBoard(viewer, { project, ...filter })).groups;
    expect(group.findings.map(({ key }) => key)).toEqual(numbers.map((number) => `F-${number}`));
  }
});

test("a page brings the first features, and the rest can be asked for", async () => {
  const { project, projectId, heistId, viewer } = await makeBoardScene();
  const choices = async () => unwrap(await viewBoard(viewer, { project })).features;
  expect(await choices()).toMatchObject({ names: [{ slug: "export" }, { slug: "photos" }], more: false });

  const usual = { projectId, heistId, title: "More", side: "both", createdAt: new Date() };
  const data = Array.from({ length: FEATURES_WITH_PAGE }, (_, index) => ({ ...usual, slug: `more-${index}` }));
  await db().feature.createMany({ data });
  const { features } = unwrap(await listFeatureNames(viewer, { project }));
  expect(features).toHaveLength(FEATURES_WITH_PAGE + 2);
  expect(await choices()).toEqual({ names: features.slice(0, FEATURES_WITH_PAGE), more: true });
});
