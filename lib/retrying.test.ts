import { expect, test, vi } from "vitest";
import { retrying } from "./retrying";

const patience = { when: (error) => error === "busy", tries: 3, pauseMs: 0 };

test("tries again, and tells the work so", async () => {
  const work = vi.fn().mockRejectedValueOnce("busy").mockResolvedValue("done");
  expect(await retrying(work, patience)).toBe("done");
  expect(work.mock.calls).toEqual([[false], [true]]);
});

test.each([
  ["busy", 3],
  ["broken", 1],
])("throws %s after %i tries", async (error, tries) => {
  const work = vi.fn().mockRejectedValue(error);
  await expect(retrying(work, patience)).rejects.toBe(error);
  expect(work).toHaveBeenCalledTimes(tries);
});
