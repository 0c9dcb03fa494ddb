import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { outcome } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { importBaseline } from "../scans/import-scan";
import { tolerateFinding } from "../tolerance/tolerate-finding";

vi.setConfig({ testTimeout: 180_000 });

const BY_HAND = { environment: "attested", suites: "attested" };
const reason = "Only staff can reach it.";

test("a finding that blocks another heist's built feature keeps this heist open", async () => {
  const s = await makeAcceptanceScene();
  await s.build("cart", { heist: "launch", side: "tool" });
  await s.accept("cart");
  await s.build("sum", { side: "tool" });
  await s.accept("sum");
  await s.finish(await s.sweep(BY_HAND));
  const findingId = await s.file({ feature: "cart" });

  expect(await outcome(s.close())).toBe("heist-not-done");
  expect((await s.closing()).missing).toEqual(["findings"]);
  unwrap(await tolerateFinding(s.auditor, { findingId, reason }));
  expect(await outcome(s.close())).toBe("ok");
});

test("a sweep says how much of the baseline is undecided", async () => {
  const s = await makeAcceptanceScene();
  const report = Buffer.from(JSON.stringify(sarif([{ rule: "a" }, { rule: "b" }, { rule: "c" }])));
  unwrap(await importBaseline(s.auditor, { project: s.project, source: "lint", report }));
  const { id: findingId } = await db().finding.findFirstOrThrow({ where: { projectId: s.projectId } });
  unwrap(await tolerateFinding(s.auditor, { findingId, reason }));
  await s.file();

  expect((await s.read(await s.sweep(BY_HAND))).baselineUndecided).toBe(2);
});
