import { expect, test } from "vitest";
import { pageFor } from "@/lib/domain/people/waiting";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { listWaiting } from "../home/list-waiting";
import { removeMember } from "../projects/remove-member";
import { assignFinding } from "./assign-finding";
import { commentOnFinding } from "./comment-on-finding";
import { listFindings } from "./list-findings";
import { readFinding } from "./read-finding";

test("an assigned finding waits for its assignee alone, until they leave", async () => {
  const { project, owner, engineer, auditor, viewer, outsider, file } = await makeBoardScene();
  const findingId = await file();
  for (const { userId } of [viewer, outsider]) {
    expect(await outcome(assignFinding(owner, { findingId, assignee: userId }))).toBe("cannot-be-assigned");
  }
  unwrap(await assignFinding(owner, { findingId, assignee: auditor.userId }));

  const waiting = async (caller) => unwrap(await listWaiting(caller, {})).waiting;
  const count = async (caller, assignee) => unwrap(await listFindings(caller, { project, assignee })).count;
  const [heist] = await waiting(auditor);
  expect(heist.waits).toEqual([{ kind: "assigned", count: 1 }]);
  expect(pageFor(heist)).toContain("board?assignee=me");
  expect((await waiting(engineer)).flatMap(({ waits }) => waits)).not.toContainEqual({ kind: "fix", count: 1 });
  expect([await count(auditor, "me"), await count(owner, "me"), await count(owner, "none")]).toEqual([1, 0, 0]);

  unwrap(await removeMember(owner, { project, userId: auditor.userId }));
  expect(await count(owner, "none")).toBe(1);
});

test("comments are kept in order, with their authors", async () => {
  const { engineer, viewer, tokens, file } = await makeBoardScene();
  const findingId = await file();
  expect(await outcome(commentOnFinding(engineer, { findingId, text: " " }))).toBe("required");
  unwrap(await commentOnFinding(engineer, { findingId, text: "Looking." }));
  unwrap(await commentOnFinding(tokens.ci, { findingId, text: "Still red." }));
  expect(unwrap(await readFinding(viewer, { findingId })).comments).toMatchObject([
    { text: "Looking.", by: { id: engineer.userId } },
    { text: "Still red.", by: { kind: "token" } },
  ]);
});
