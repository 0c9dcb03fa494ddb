import { afterEach, expect, test, vi } from "vitest";
import { fetchMatches } from "./fetch-matches";

afterEach(() => vi.unstubAllGlobals());

test("a finding that comes on two pages is selected once, as it was last seen", async () => {
  const row = (id, severity) => ({ id, severity, status: "open", tolerance: null, requested: false });
  const pages = [
    { findings: [row("a", "high"), row("b", "high")], nextCursor: "next" },
    { findings: [row("a", "low")], nextCursor: null },
  ];
  vi.stubGlobal("fetch", async () => Response.json(pages.shift()));
  const { value } = await fetchMatches({ project: "shop" }, {});
  expect(value).toEqual({ rows: [row("a", "low"), row("b", "high")], more: false });
});
