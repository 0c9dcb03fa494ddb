import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { type BoardScene, makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { readFinding } from "../findings/read-finding";
import { listWaiting } from "../home/list-waiting";
import { changeRoles } from "../projects/change-roles";
import { answerQuestion } from "../questions/answer-question";
import { readQuestion } from "../questions/read-question";
import { tolerateFinding } from "./tolerate-finding";
import { withdrawToleranceRequest } from "./withdraw-tolerance-request";

const reason = "Because.";
const grant = (caller, questionId) => answerQuestion(caller, { questionId, optionId: "tolerate", text: reason });

async function cardFor({ project, heist, auditor }: BoardScene, caller = auditor) {
  return unwrap(await readQuestion(caller, { project, heist })).question;
}

async function dismiss({ project, owner }: BoardScene, { id }) {
  unwrap(await changeRoles(owner, { project, userId: id, roles: ["engineer"] }));
}

test.each([
  [{ severity: "critical" }, "(Critical)"],
  [{ returnTo: { feature: "photos", gate: 3 } }, "gate 3 of #photos"],
])("after %j the request is asked anew, and the old card decides nothing", async (change, shown) => {
  const scene = await makeBoardScene();
  const findingId = await scene.file({ severity: "low" });
  const old = await scene.request(findingId, "Only staff.");
  await scene.request(await scene.file());
  unwrap(await amendFinding(scene.engineer, { findingId, reason, ...change }));
  expect(await outcome(grant(scene.auditor, old))).toBe("stale-question");

  const card = await cardFor(scene);
  expect(card.context).toContain(shown);
  expect(card.context).toContain("Only staff.");
  unwrap(await grant(scene.auditor, card.id));
  expect(await scene.decisions()).toMatchObject([{ findingId, findingThen: change }]);
});

test("only its requester withdraws a request, and the next is then asked", async () => {
  const scene = await makeBoardScene();
  const { engineer, auditor, tokens, addToken, file, request } = scene;
  const findingId = await file();
  await request(findingId, reason, await addToken(engineer, "implement"));
  const next = await request(await file());
  const withdraw = (caller) => outcome(withdrawToleranceRequest(caller, { findingId }));
  const read = async (caller) => unwrap(await readFinding(caller, { findingId }));

  for (const other of [auditor, tokens.ci]) expect(await withdraw(other)).toBe("not-your-request");
  expect((await read(auditor)).moves.map(({ move }) => move)).not.toContain("withdraw");
  expect(await withdraw(engineer)).toBe("ok");
  expect(await withdraw(engineer)).toBe("not-requested");
  expect((await read(engineer)).history.at(-1).kind).toBe("tolerance.withdrawn");
  expect((await cardFor(scene)).id).toBe(next);
});

test.each(["before", "after"])("a request gives way when its only other auditor leaves %s it", async (when) => {
  const scene = await makeBoardScene();
  const { auditor, admin, file, request } = scene;
  if (when === "before") await dismiss(scene, admin);
  await request(await file({ severity: "critical" }), reason, auditor);
  const later = await request(await file({ severity: "low" }));
  if (when === "after") await dismiss(scene, admin);
  expect((await cardFor(scene)).id).toBe(later);
});

test("a request gives way when its only auditor claims the fix", async () => {
  const scene = await makeBoardScene();
  const { auditor, admin, file, request } = scene;
  await dismiss(scene, auditor);
  const findingId = await file();
  await request(findingId);
  const later = await request(await file());
  unwrap(await claimFix(admin, { findingId }));
  expect((await cardFor(scene, admin)).id).toBe(later);
});

const ENDINGS = {
  withdrawn: async (caller, findingId) => unwrap(await withdrawToleranceRequest(caller, { findingId })),
  async refuted(caller, findingId) {
    for (const status of ["refuted", "open"]) unwrap(await judgeFinding(caller, { findingId, status, reason }));
  },
};

test.each(Object.keys(ENDINGS))("a request that ended as %s bars its requester until a decision", async (ending) => {
  const { auditor, admin, file, request } = await makeBoardScene();
  const findingId = await file();
  const waits = async () => unwrap(await listWaiting(auditor, {})).waiting.flatMap(({ waits }) => waits);
  await request(findingId, reason, auditor);
  await ENDINGS[ending](auditor, findingId);
  expect(await outcome(tolerateFinding(auditor, { findingId, reason }))).toBe("own-request");
  expect(await outcome(grant(auditor, await request(findingId)))).toBe("own-request");
  expect(await waits()).toEqual([]);

  unwrap(await tolerateFinding(admin, { findingId, reason, decision: "refuse" }));
  const questionId = await request(findingId);
  expect(await waits()).toEqual([{ kind: "tolerance", count: 1 }]);
  expect(await outcome(grant(auditor, questionId))).toBe("ok");
});

test("working alone, a grant after one's own withdrawn request is self-checked", async () => {
  const { auditor, file, request } = await makeBoardScene({ workingAlone: true });
  const findingId = await file();
  await request(findingId, reason, auditor);
  await ENDINGS.withdrawn(auditor, findingId);
  expect(unwrap(await tolerateFinding(auditor, { findingId, reason })).selfChecked).toBe(true);
});
