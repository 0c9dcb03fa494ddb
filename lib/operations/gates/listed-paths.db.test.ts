import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { attach } from "@/test/attach";
import { makeGateScene } from "@/test/gate-scene";
import { outcome } from "@/test/outcome";
import { SHOP } from "@/test/shop";
import { setCheckSettings } from "../verifier/check-settings";
import { markGates } from "./mark-gates";

const LISTED = { "styles/order.css": "a { color: red }\n", "guide.md": "# Orders\n" };

async function start(facts = {}) {
  const scene = await makeGateScene();
  const { project, owner, colleague } = scene;
  const shop = await attach(scene, "shop", SHOP);
  shop.git("switch", "-c", "look");
  await scene.add("look", { branch: "look", ...facts });
  const at = { project, feature: "look" };
  return {
    ...{ ...scene, shop, at },
    list: async (docsPaths = ["*.md"]) =>
      unwrap(await setCheckSettings(owner, { project, frontendPaths: ["shop/styles/"], docsPaths })),
    skip: async (feature = "look") =>
      await outcome(markGates(colleague, { project, feature, gate: 8, through: 9, reason: "Only styles." })),
    guards: async () => (await scene.states("look")).slice(7, 9),
  };
}

test("gates 8 and 9 are skipped only for a change that was seen, lies in the lists and declares nothing", async () => {
  const { shop, list, skip, guards, add } = await start();
  await list();
  expect(await skip()).toBe("gate-guards-code");
  shop.commit(LISTED);
  await list([]);
  expect(await skip()).toBe("gate-guards-code");
  await list();
  await add("declaring", { branch: "look", declares: ["GET /look"] });
  expect(await skip("declaring")).toBe("gate-guards-code");
  expect(await skip()).toBe("ok");
  expect(await guards()).toBe("--");
});

test("they apply again before the next verdict once the change strays, even by a rename into the lists", async () => {
  const { shop, list, skip, guards, passThrough, submit, judge, at } = await start({ side: "frontend" });
  shop.commit(LISTED);
  await list();
  expect(await skip()).toBe("ok");
  await passThrough(2, "look");
  unwrap(await submit(10, at));

  shop.commit({ "owner.js": null, "styles/owner.js": SHOP["owner.js"] });
  expect(await outcome(judge(10, at))).toBe("gate-waiting");
  expect(await guards()).toBe("o.");
});
