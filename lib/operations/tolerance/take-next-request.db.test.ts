import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { readHistory } from "../ledger/read-history";
import { answerQuestion } from "../questions/answer-question";
import { viewRegister } from "../register/view-register";
import { readToleranceRequest } from "./read-tolerance-request";
import { takeNextRequest } from "./take-next-request";

test("whoever made a proposal can go on with the queue, and the proposal is asked again after each answer", async () => {
  const { project, heist, admin, auditor, viewer, file, request } = await makeBoardScene();
  const critical = await request(await file({ severity: "critical" }));
  await request(await file({ severity: "low" }), "Still queued.");
  await request(await file({ severity: "medium" }), "My own.", auditor);
  const high = await request(await file());
  const asked = async (by) => unwrap(await readToleranceRequest(by, { project }));
  const view = async (by = auditor) => unwrap(await viewRegister(by, { project }));
  const take = async () => unwrap(await takeNextRequest(auditor, { project, heist })).questionId;
  const tolerate = async (questionId) =>
    unwrap(await answerQuestion(auditor, { questionId, optionId: "tolerate", text: "Agreed." }));

  // Nobody skips a question that is theirs to answer.
  expect(await take()).toBeNull();
  expect(await asked(auditor)).toMatchObject({ finding: { key: "F-1" }, others: 3 });

  await tolerate(critical);
  expect(await asked(auditor)).toBeNull();
  expect((await view()).held).toEqual([{ heist, finding: "F-1", second: true, behind: 3, mayGoOn: true }]);
  expect(JSON.stringify(await view())).not.toContain("Still queued.");
  expect([(await view(admin)).held, (await view(viewer)).held]).toEqual([[], []]);

  expect(await take()).toBe(high);
  const { entries } = unwrap(await readHistory(viewer, { project }));
  expect(entries[0].sentence).toContain("took up the request about F-4");
  await tolerate(high);
  expect((await asked(admin)).finding.key).toBe("F-1");

  // Past their own request, too.
  await tolerate(await take());
  expect((await view()).rows.map(({ finding }) => finding.key)).toEqual(["F-2", "F-4"]);
  expect((await view()).held).toMatchObject([{ behind: 1, mayGoOn: false }]);
  expect(await take()).toBeNull();
});
