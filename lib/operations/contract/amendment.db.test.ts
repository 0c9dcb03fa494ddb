import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { outcome } from "@/test/outcome";
import { sitDown } from "@/test/sit-down";
import { editFeature } from "../features/edit-feature";
import { fileFinding } from "../findings/file-finding";
import { answerQuestion } from "../questions/answer-question";
import { askDrafter, dropAmendment } from "./change-contract";

async function signed() {
  const g = await sitDown();
  await g.answer({ optionId: "sign" });
  return g;
}

const standing = (features) => features.map(({ slug, contract }) => `${slug} ${contract.change} ${contract.version}`);

test("an amendment shows its diff, and changes, adds and removes features only once it is signed", async () => {
  const g = await signed();
  const first = (await g.read()).contract;
  const finding = { title: "Slow", severity: "low", evidence: "Seen.", returnTo: { feature: "pick-list", gate: 15 } };
  unwrap(await fileFinding(g.engineer, { project: g.project, ...finding }));

  const cancel = { title: "Cancel", side: "both", criteria: ["The tool is free again."], declares: [] };
  unwrap(
    await g.edit(({ features, requirements }) => {
      features[0].criteria.push("Friday noon is the deadline.");
      features[1] = cancel;
      requirements[1] = { kind: "functional", text: "A member can cancel." };
    }),
  );
  const { diff } = await g.read();
  expect(diff.features.map(({ slug, change }) => `${slug} ${change}`)).toEqual([
    "shelf-reservations changed",
    "cancel added",
    "pick-list removed",
  ]);
  expect(diff.sections[0].lines.filter(({ change }) => change !== "kept")).toEqual([
    { change: "removed", text: "FR-002 The volunteer on duty can print the day's reservations." },
    { change: "added", text: "FR-003 A member can cancel." },
  ]);
  expect(standing(await g.features())).toEqual(["shelf-reservations added 1", "pick-list added 1"]);

  await g.answer({ optionId: "sign" });
  const features = await g.features();
  expect(standing(features)).toEqual(["shelf-reservations changed 2", "pick-list removed 2", "cancel added 2"]);
  expect(features[0].criteria.at(-1)).toBe("Friday noon is the deadline.");
  expect(features[1].blocking).toBe(1);
  expect((await g.read(2)).diff).toEqual(diff);
  expect((await g.read(1)).contract).toEqual(first);

  unwrap(await g.edit(({ features }) => features.push(first.terms.features[1])));
  await g.answer({ optionId: "sign" });
  expect(standing(await g.features())).toEqual(["shelf-reservations changed 2", "pick-list added 3", "cancel added 2"]);
});

test("a feature that a signed contract names cannot be edited by hand, not even its title", async () => {
  const g = await signed();
  const before = await g.features();
  for (const fields of [{ title: "Picking" }, { criteria: [] }]) {
    const edit = editFeature(g.don, { project: g.project, feature: "pick-list", ...fields });
    expect(await outcome(edit)).toBe("feature-under-contract");
  }
  expect(await g.features()).toEqual(before);
});

test("the drafter writes an amendment on request, which can be dropped at work or as a draft", async () => {
  const g = await signed();
  const asking = { ...g.address, request: "A member can cancel." };
  expect(await outcome(dropAmendment(g.don, g.address))).toBe("no-amendment");
  expect(await outcome(askDrafter(g.don, g.address))).toBe("required");

  unwrap(await askDrafter(g.don, asking));
  unwrap(await dropAmendment(g.don, g.address));
  expect(await g.liveRun()).toBeNull();

  unwrap(await askDrafter(g.don, asking));
  await g.work();
  expect((await g.read()).contract).toMatchObject({
    version: 2,
    changes: { added: [], changed: ["shelf-reservations"], removed: [] },
  });
  await g.answer({ optionId: "drop" });
  expect((await g.read()).versions).toMatchObject([{ version: 1 }]);
  // The signed features' second gates are asked again, and then the heist is at rest.
  for (const { slug } of await g.features()) {
    expect(await g.question()).toMatchObject({ kind: "gate", context: expect.stringContaining(`#${slug}.`) });
    await g.answer();
  }
  expect((await g.conversation()).turn.state).toBe("signed");
});

test("an amendment that changes nothing is neither begun nor signed", async () => {
  const g = await signed();
  expect(await outcome(g.edit(() => {}))).toBe("contract-unchanged");

  unwrap(await g.edit(({ outOfScope }) => outOfScope.push("Fines")));
  unwrap(await g.edit(({ outOfScope }) => outOfScope.pop()));
  const signing = answerQuestion(g.don, { questionId: (await g.question()).id, optionId: "sign" });
  expect(await outcome(signing)).toBe("contract-unchanged");
});
