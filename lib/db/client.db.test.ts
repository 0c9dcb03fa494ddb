import { expect, test, vi } from "vitest";
import { makeScene } from "@/test/scene";
import { db } from "./client";
import { snapshot } from "./transact";

test("a snapshot does not see what is committed while it reads", async () => {
  const { projectId: id } = await makeScene();
  const names = await snapshot(async (tx) => {
    const before = await tx.project.findUniqueOrThrow({ where: { id } });
    await db().project.update({ where: { id }, data: { name: "Renamed" } });
    return [before.name, (await tx.project.findUniqueOrThrow({ where: { id } })).name];
  });
  expect(names).toEqual(["Project", "Project"]);
});

test("queries that overlap in one transaction run in turn, and pg has nothing to warn of", async () => {
  const warned = vi.spyOn(process, "emitWarning");
  const { projectId: id } = await makeScene();
  const include = { members: true, tokens: true, ledger: true, ledgerHead: true };
  const project = await snapshot((tx) => tx.project.findUniqueOrThrow({ where: { id }, include }));
  expect([project.members.length, project.tokens.length]).toEqual([5, 5]);
  expect(warned).not.toHaveBeenCalled();
});
