import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { outcome } from "@/test/outcome";
import { amendFinding } from "../findings/amend-finding";
import { tolerateFinding } from "./tolerate-finding";

test("a writer cannot tolerate a finding against their work by way of another feature", async () => {
  const s = await makeGateScene();
  const writer = await s.addPerson(["engineer", "auditor"], "Writer");
  const about = { findingId: await s.file(), reason: "It belongs there." };
  await s.passThrough(2);
  unwrap(await s.submit(3, {}, writer));
  const away = { ...about, returnTo: { feature: "photos", gate: 8 } };

  expect(await outcome(amendFinding(writer, away))).toBe("own-work");
  unwrap(await amendFinding(s.auditor, away));
  expect(await outcome(tolerateFinding(writer, about))).toBe("own-work");
  expect(await s.decisions()).toEqual([]);
});
