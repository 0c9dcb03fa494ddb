import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { ancestorNamed, commitNamed, forkPoint } from "@/lib/workspace/change-set";
import { attach } from "@/test/attach";
import { makeBoardScene } from "@/test/board-scene";

test("a git that fails has not said no", async () => {
  const scene = await makeBoardScene();
  await attach(scene, "calc", { "index.js": "start();\n" });
  const { id, commit } = await db().repository.findFirstOrThrow({ where: { projectId: scene.projectId } });
  const lost = "1".repeat(40);
  expect(await commitNamed(id, lost)).toBeNull();
  await expect(forkPoint(id, lost, commit)).rejects.toThrow("git merge-base failed");
  await expect(ancestorNamed(id, commit, lost)).rejects.toThrow("git merge-base failed");
});
