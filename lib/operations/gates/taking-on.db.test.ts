import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { outcome } from "@/test/outcome";
import { SHOP } from "@/test/shop";
import { closeHeist } from "../acceptance/close-heist";
import { viewAcceptance } from "../acceptance/list-acceptances";
import { startSweep } from "../acceptance/start-acceptance";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { abandonHeist, tableHeist } from "../heists/steer-heist";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { viewGates } from "./view-gates";

/** `#cart` is accepted with one tolerated finding, and no heist but `release` is active. */
async function start({ gate = 8, ...facts } = {}) {
  const a = await makeAcceptanceScene();
  const { project, owner, engineer, auditor, viewer } = a;
  unwrap(await abandonHeist(owner, { project, heist: "launch" }));
  await a.build("cart", facts);
  await a.accept("cart");
  const findingId = await a.file({ feature: "cart", gate });
  unwrap(await tolerateFinding(auditor, { findingId, reason: "Later." }));
  async function sweepAndClose(heist: string) {
    const modes = { environment: "attested", suites: "attested", scenarios: "attested", review: "attested" };
    const sweep = await a.finish(unwrap(await startSweep(engineer, { project, heist, modes })).id);
    expect(sweep.verdict).toBe("passed");
    return outcome(closeHeist(owner, { project, heist }));
  }
  async function fix() {
    unwrap(await claimFix(engineer, { findingId }));
    unwrap(await judgeFinding(auditor, { findingId, status: "resolved", reason: "It is gone." }));
  }
  const ties = async (heist: string) =>
    unwrap(await viewGates(viewer, { project, heist })).features.map(({ slug, tie }) => `${slug} ${tie}`);
  return { ...a, sweepAndClose, fix, ties };
}

test("a fix after the heist closed is taken on by the next, which closes only once the gates are earned", async () => {
  const a = await start({ side: "backend" });
  expect(await a.sweepAndClose("release")).toBe("ok");
  await a.fix();
  expect(await outcome(a.submit(8, { feature: "cart" }))).toBe("heist-not-active");

  await a.adopt("next");
  await a.adopt("later");
  expect([await a.ties("next"), await a.ties("later")]).toEqual([["cart takenOn"], []]);
  expect(await a.sweepAndClose("next")).toBe("heist-not-done");
  await a.passThrough(17, "cart");
  expect((await a.accept("cart")).verdict).toBe("passed");
  expect(await a.sweepAndClose("next")).toBe("ok");
});

test("a heist does not close while another's built feature has passes to earn again", async () => {
  const a = await start({ side: "backend" });
  await a.adopt("next");
  await a.build("till", { heist: "next", side: "backend" });
  await a.accept("till");
  await a.fix();
  expect(await a.sweepAndClose("next")).toBe("heist-not-done");
  expect(unwrap(await viewAcceptance(a.viewer, { project: a.project, heist: "next" }))).toMatchObject({
    missing: ["features"],
    closing: { unfinished: [{ feature: "cart", gate: 8, heist: "release" }] },
  });
});

test("the Don's question goes with the feature when the heist that took it on is tabled", async () => {
  const a = await start({ side: "frontend", gate: 11 });
  await a.sweepAndClose("release");
  await a.adopt("next");
  await a.adopt("later");
  await a.fix();
  expect([await a.question("next"), await a.question("later")]).toMatchObject([{ kind: "gate" }, null]);
  unwrap(await tableHeist(a.owner, { project: a.project, heist: "next" }));
  expect(await a.question("later")).toMatchObject({ kind: "gate" });
});

test("gates that a new repository makes apply to a closed heist's feature can be worked on", async () => {
  const a = await start({ side: "frontend", gate: 11 });
  await a.sweepAndClose("release");
  await a.adopt("next");
  await attach(a, "shop", SHOP);
  unwrap(await a.submit(8, { feature: "cart" }));
  expect(await a.states("cart")).toBe("PP-----c..........");
});
