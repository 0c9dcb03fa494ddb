import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { refusalOf } from "@/test/grilling";
import { makeScene } from "@/test/scene";
import { readQuestion } from "../questions/read-question";
import { createHeist } from "./create-heist";
import { readHeist } from "./read-heist";
import { restateHeist } from "./restate-heist";

test("a dossier alone gives the title and the objective", async () => {
  const { project, owner } = await makeScene();
  const dossier = "# Seed swap\n\n## Objective\n\nLet gardeners trade spare seeds by post.\n";

  expect(unwrap(await createHeist(owner, { project, dossier }))).toMatchObject({
    slug: "seed-swap",
    title: "Seed swap",
    objective: "Let gardeners trade spare seeds by post.",
  });
  expect(refusalOf(await createHeist(owner, { project, dossier: " \n" }))).toBe("required");
});

test("heists begun at once get slugs of their own, and a slug that was asked for is not changed", async () => {
  const { project, owner } = await makeScene();
  const begin = (more = {}) => createHeist(owner, { project, objective: "種の交換を始める。", ...more });

  const made = await Promise.all([begin(), begin(), begin()]);

  expect(made.map((result) => unwrap(result).slug).sort()).toEqual(["heist", "heist-2", "heist-3"]);
  expect(refusalOf(await begin({ slug: "heist-2" }))).toBe("slug-taken");
});

test("adopted work starts in Build, with the earlier phases skipped by name", async () => {
  const { project, owner } = await makeScene();
  const { slug: heist } = unwrap(
    await createHeist(owner, { project, objective: "Keep the shop running", adopt: true }),
  );

  const { phase, phases } = unwrap(await readHeist(owner, { project, heist }));

  expect(phase).toBe("build");
  expect(phases.slice(0, 3)).toMatchObject(Array(3).fill({ status: "skipped", skippedByName: "Owner" }));
  expect(unwrap(await readQuestion(owner, { project, heist })).question).toBeNull();
  expect(refusalOf(await restateHeist(owner, { project, heist, objective: "Other" }))).toBe("cannot-restate");
});
