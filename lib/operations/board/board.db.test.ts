import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { listFindings } from "../findings/list-findings";
import { readFeature } from "../gates/read-feature";
import { fileNote } from "../notes/file-note";
import { listNotes } from "../notes/list-notes";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { viewBoard } from "./view-board";

test("the board is ordered by gate, feature and severity, and each filter narrows it", async () => {
  const { project, engineer, auditor, viewer, adopt, file, counts } = await makeBoardScene();
  await adopt("later", "reports");
  const tolerated = await file({ gate: 15, feature: "photos", severity: "low", title: "サムネイルが 100% 跳ねる" });
  const claimed = await file({ gate: 15, feature: "reports", severity: "medium" });
  await file({ gate: 15, feature: "photos", heist: "later" });
  await file({ title: "Any member can download", path: "api/export.ts" });
  const refuted = await file({ gate: 2 });
  unwrap(await tolerateFinding(auditor, { findingId: tolerated, reason: "Cosmetic." }));
  unwrap(await claimFix(engineer, { findingId: claimed }));
  unwrap(await judgeFinding(auditor, { findingId: refuted, status: "refuted", reason: "As specified." }));

  expect(await counts()).toEqual([
    [8, 1, 0],
    [15, 2, 1],
  ]);
  for (const [filter, numbers] of [
    [{}, [4, 3, 1, 2]],
    [{ status: "all" }, [5, 4, 3, 1, 2]],
    [{ status: "blocking" }, [4, 3, 2]],
    [{ status: "tolerated" }, [1]],
    [{ status: "fix-claimed" }, [2]],
    [{ status: "refuted" }, [5]],
    [{ heist: "launch" }, [4, 3, 1]],
    [{ heist: "later" }, [3, 2]],
    [{ feature: "photos", severity: "high" }, [3]],
    [{ gate: "8" }, [4]],
    [{ source: "api" }, []],
    [{ q: "DOWNLOAD export.ts" }, [4]],
    [{ q: "サムネイル　跳ねる" }, [1]],
    [{ q: "%" }, [1]],
    [{ q: "f-2" }, [2]],
  ]) {
    const { groups, totals } = unwrap(await viewBoard(viewer, { project, ...filter }));
    const keys = numbers.map((number) => `F-${number}`);
    expect([filter, groups.flatMap(({ findings }) => findings.map(({ key }) => key))]).toEqual([filter, keys]);
    expect(unwrap(await listFindings(viewer, { project, ...filter })).count).toBe(keys.length);
    if (!filter.heist) expect(totals).toEqual({ open: 3, tolerated: 1, gates: 2 });
  }
  const panel = async (finding) => unwrap(await viewBoard(viewer, { project, finding })).finding;
  expect(await panel("F-1")).toMatchObject({ othersBlocking: 1, tolerance: { reason: "Cosmetic." } });
  expect(await panel("F-3")).toMatchObject({ othersBlocking: 0 });
  expect(await panel("F-99")).toBeNull();
  expect(await outcome(viewBoard(viewer, { project, heist: "nowhere" }))).toBe("not-found");
});

test("counts are exact while rows are paged", async () => {
  const { project, viewer, file } = await makeBoardScene();
  for (let count = 0; count < 103; count++) await file();
  const shown = async (address) => {
    const { page, groups } = unwrap(await viewBoard(viewer, { project, ...address }));
    return [page, groups[0].open, groups[0].findings.length, groups[0].findings[0].key];
  };
  expect(await shown({})).toEqual([1, 103, 20, "F-1"]);
  expect(await shown({ gate: 8 })).toEqual([1, 103, 100, "F-1"]);
  expect(await shown({ gate: 8, page: 9 })).toEqual([2, 103, 3, "F-101"]);
});

test("a note blocks nothing, and is found by heist, feature and words", async () => {
  const { project, heist, auditor, viewer, counts } = await makeBoardScene();
  for (const note of [{ title: "50% slower", feature: "photos" }, { title: "Naming", heist }, { title: "General" }]) {
    unwrap(await fileNote(auditor, { project, ...note }));
  }
  const titles = async (filter) =>
    unwrap(await listNotes(viewer, { project, ...filter })).notes.map(({ title }) => title);
  expect(await counts()).toEqual([]);
  const { gates } = unwrap(await readFeature(viewer, { project, feature: "photos" }));
  expect(gates.map(({ state }) => state)).toEqual(["open", ...Array(17).fill("waiting")]);
  expect(await titles({})).toEqual(["General", "Naming", "50% slower"]);
  expect(await titles({ heist })).toEqual(["Naming", "50% slower"]);
  expect(await titles({ feature: "photos" })).toEqual(["50% slower"]);
  expect(await titles({ q: "%" })).toEqual(["50% slower"]);
});
