import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { startHeist } from "@/test/grilling";
import { fileNote } from "../notes/file-note";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { searchProject } from "./search-project";

const NOTHING = { heists: [], features: [], findings: [], tolerances: [], notes: [], answers: [] };
const search = async ({ viewer, project }, q) => unwrap(await searchProject(viewer, { project, q }));

test("finds each kind of record by all of the words, and only in this project", async () => {
  const [s, other] = [await makeBoardScene(), await makeBoardScene()];
  await other.file({ title: "Export of another team" });
  const findingId = await s.file({ title: "写真の書き出しが 100% で止まる", feature: "photos" });
  unwrap(await tolerateFinding(s.auditor, { findingId, reason: "Only staff can EXPORT them." }));
  unwrap(await fileNote(s.engineer, { project: s.project, title: "Slow at night", text: "The export waits." }));

  expect(await search(s, "Export")).toEqual({
    ...NOTHING,
    features: [{ slug: "export", title: "export", heist: "launch" }],
    tolerances: [
      { id: expect.any(String), finding: "F-1", reason: "Only staff can EXPORT them.", decidedBy: "Auditor" },
    ],
    notes: [{ id: expect.any(String), title: "Slow at night" }],
  });
  expect((await search(s, "ship launch")).heists).toMatchObject([{ slug: "launch" }]);
  for (const q of ["f-1", "書き出し　100%"]) expect((await search(s, q)).findings).toMatchObject([{ key: "F-1" }]);
  for (const q of ["export nowhere", "_", "' OR 1=1 --"]) expect(await search(s, q)).toEqual(NOTHING);
});

test("gives the newest five of a kind", async () => {
  const s = await makeBoardScene();
  for (let count = 0; count < 6; count++) await s.file();
  expect((await search(s, "leaks")).findings.map(({ key }) => key)).toEqual(["F-6", "F-5", "F-4", "F-3", "F-2"]);
});

test("finds an answered question by its answer, and no question that is still to come", async () => {
  const s = await startHeist();
  await s.answer();
  const { id, prompt, options } = await s.question();
  await s.answer({ text: "Mostly the caretakers." });
  expect((await search(s, "caretakers")).answers).toEqual([
    { questionId: id, prompt, answer: `${options[0].label} · Mostly the caretakers.`, heist: s.address.heist },
  ]);

  const waiting = await db().question.findMany({ where: { heist: { projectId: s.projectId }, status: "queued" } });
  expect(waiting).not.toEqual([]);
  for (const { content } of waiting) expect((await search(s, content.prompt)).answers).toEqual([]);
});
