import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome, tally } from "@/test/outcome";
import { tableHeist } from "../heists/steer-heist";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { addFeature } from "./add-feature";
import { listFeatures } from "./list-features";

test("a feature keeps what was entered, and is listed with its findings' counts", async () => {
  const { project, heist, engineer, auditor, viewer, file, adopt } = await makeBoardScene();
  await adopt("later", "reports");
  const entered = { title: "Sign in", side: "backend", criteria: ["It locks"], declares: ["POST /in"], branch: "in" };
  unwrap(await addFeature(engineer, { project, heist, slug: "#sign-in", ...entered }));
  await file({ feature: "sign-in" });
  unwrap(await tolerateFinding(auditor, { findingId: await file({ feature: "sign-in" }), reason: "Staff only." }));

  const { features, mayAdd } = unwrap(await listFeatures(viewer, { project, heist }));
  expect(features.map(({ slug }) => slug)).toEqual(["export", "photos", "sign-in"]);
  expect(features[2]).toEqual({ ...entered, slug: "sign-in", heist, contract: null, blocking: 1, tolerated: 1 });
  expect(mayAdd).toBe(false);
});

test("a slug is unique in the project, even when two heists ask for it at once", async () => {
  const { project, engineer, adopt } = await makeBoardScene();
  await adopt("later");
  const add = (fields) =>
    ["launch", "later", "launch", "later"].map((heist) => addFeature(engineer, { project, heist, ...fields }));

  expect(await tally(add({ slug: "map", title: "Map" }))).toEqual({ ok: 1, "slug-taken": 3 });
  const made = await Promise.all(add({ title: "写真の添付" }));
  expect(made.map((result) => unwrap(result).slug).sort()).toEqual(["feature", "feature-2", "feature-3", "feature-4"]);
});

test("only an active heist takes features", async () => {
  const { project, heist, owner } = await makeBoardScene();
  expect(await outcome(addFeature(owner, { project, heist: "nowhere", title: "Map" }))).toBe("not-found");
  unwrap(await tableHeist(owner, { project, heist }));
  expect(await outcome(addFeature(owner, { project, heist, title: "Map" }))).toBe("heist-not-active");
  expect(unwrap(await listFeatures(owner, { project, heist })).mayAdd).toBe(false);
});

test("the slug baseline is reserved, and null counts as left out", async () => {
  const { project, heist, engineer } = await makeBoardScene();
  const add = (fields) => addFeature(engineer, { project, heist, title: "Baseline", ...fields });
  expect(await outcome(add({ slug: "#baseline" }))).toBe("slug-reserved");
  const added = unwrap(await add({ slug: null, side: null, criteria: null, declares: null, branch: null }));
  expect(added).toMatchObject({ slug: "baseline-2", side: "both", criteria: [], declares: [] });
});
