import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { attach } from "@/test/attach";
import { leaking, startAudit } from "@/test/audit-scene";
import { ORDER_ENDPOINT, SHOP } from "@/test/shop";
import { requireAudited } from "../acceptance/require-audited";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { featureSnapshot } from "./feature-snapshot";

test("a tolerance covers the defect that was tolerated, and no other of the same title", async () => {
  const { open, shop, gate, auditor } = await startAudit();
  const known = leaking({ path: "shop/orders.js", quote: "db.orders.get(request" });
  const [{ id: findingId }] = unwrap(await (await open()).record(known)).findings;
  unwrap(await tolerateFinding(auditor, { findingId, reason: "Only staff can reach it." }));
  const rulings = [{ finding: "F-1", ruling: "open", reason: "It is still there." }];

  const reworded = leaking({ path: "shop/orders.js", quote: "db.orders.get(request", evidence: "In other words." });
  const again = unwrap(await (await open({ whole: true })).record(reworded, { rulings }));
  expect(again).toMatchObject({ verdict: "passed", findings: [{ key: "F-1" }] });

  shop.commit({ "orders.js": `${SHOP["orders.js"]}export const drop = (id) => db.orders.delete(id);\n` });
  const another = leaking({ path: "shop/orders.js", quote: "db.orders.delete(id)" });
  const last = unwrap(await (await open()).record(another, { rulings }));
  expect(last).toMatchObject({ verdict: "findings", findings: [{ key: "F-2" }] });
  expect(await gate()).toBe("returned");
});

test("an attested audit does not stand for code that is attached later", async () => {
  const scene = await startAudit({ repository: false });
  expect(unwrap(await (await scene.open()).record()).verdict).toBe("passed");
  const shop = await attach(scene, "shop", SHOP);
  shop.git("switch", "-c", "orders");
  shop.commit(ORDER_ENDPOINT);

  const feature = await db().feature.findFirstOrThrow({ where: { projectId: scene.projectId, slug: "orders" } });
  const check = async () => requireAudited(feature, await featureSnapshot(feature.id));
  await expect(check()).rejects.toThrow(/needs-reaudit/);
  expect(unwrap(await (await scene.open()).record()).verdict).toBe("passed");
  await expect(check()).resolves.toBeUndefined();
});

test("code behind a declaration in a language that is not followed needs a person's word", async () => {
  const { open, shop } = await startAudit({ declares: ["GET /refunds"] });
  shop.commit({ "main.go": 'package main\n\nfunc main() { http.HandleFunc("/refunds", listRefunds) }\n' });
  const { verdict, gaps } = unwrap(await (await open()).record());
  expect([verdict, gaps]).toEqual(["incomplete", [{ kind: "language", subject: "shop/main.go" }]]);

  const examined = [{ subject: "shop/main.go", how: "Read listRefunds and all that it calls." }];
  expect(unwrap(await (await open()).record({}, { examined })).verdict).toBe("passed");
});
