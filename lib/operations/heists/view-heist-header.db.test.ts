import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { outcome } from "@/test/outcome";
import { makeScene } from "@/test/scene";
import { createHeist } from "./create-heist";
import { readHeist } from "./read-heist";
import { viewHeistHeader } from "./view-heist-header";

test("a heist's header agrees with its record, and offers only working owners as its next Don", async () => {
  const { project, owner, viewer, addPerson } = await makeScene();
  const gone = await addPerson(["owner"], "Gone");
  await db().user.update({ where: { id: gone.userId }, data: { disabledAt: new Date() } });
  unwrap(await createHeist(owner, { project, slug: "shop", objective: "Open the shop", adopt: true }));

  const { owners, ...header } = unwrap(await viewHeistHeader(viewer, { project, heist: "shop" }));
  expect(unwrap(await readHeist(viewer, { project, heist: "shop" }))).toMatchObject(header);
  const ids = owners.map(({ id }) => id);
  expect(ids).toContain(owner.userId);
  expect(ids).not.toContain(gone.userId);
  expect(ids).not.toContain(viewer.userId);
  expect(await outcome(viewHeistHeader(viewer, { project, heist: "other" }))).toBe("not-found");
});
