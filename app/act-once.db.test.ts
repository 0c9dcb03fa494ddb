import { expect, test, vi } from "vitest";
import { SENDING_FIELD } from "@/components/ui/form-text";
import { db } from "@/lib/db/client";
import { makeBoardScene } from "@/test/board-scene";
import { requestAs } from "@/test/request-scope";
import { fileFindingAction } from "./p/[project]/board/actions";

vi.mock("next/headers", () => import("@/test/request-scope"));
vi.mock("next/cache", () => ({ refresh() {} }));
vi.mock("next-intl/server", () => ({ getLocale: async () => "en" }));

test("a form that is sent again files its finding once, unless it was changed or is a new one", async () => {
  const s = await makeBoardScene();
  async function send(sending, title = "It leaks") {
    const form = new FormData();
    const fields = { title, severity: "high", evidence: "Seen.", "returnTo.feature": "export", "returnTo.gate": "8" };
    for (const [name, value] of Object.entries({ ...fields, [SENDING_FIELD]: sending })) form.set(name, value);
    const result = await requestAs(s.engineer, { method: "POST" }, () =>
      fileFindingAction({ project: s.project }, form),
    );
    return result.ok ? result.value.key : result.code;
  }
  expect(await Promise.all([send("one"), send("one")])).toEqual(["F-1", "F-1"]);
  expect(await send("one")).toBe("F-1");
  expect(await send("one", "It leaks at night")).toBe("F-2");
  expect(await send("two")).toBe("F-3");
  expect(await db().finding.count({ where: { projectId: s.projectId } })).toBe(3);
});
