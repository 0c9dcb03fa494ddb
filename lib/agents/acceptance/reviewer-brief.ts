import { db } from "@/lib/db/client";
import { unmergedIn } from "@/lib/domain/acceptance/closing";
import type { Demands } from "@/lib/domain/acceptance/items";
import { type AcceptanceRecord, resultOfStep } from "@/lib/domain/acceptance/record";
import type { JudgedStep } from "@/lib/domain/acceptance/steps";
import type { Section } from "@/lib/domain/runs/errand";
import { toleratedFindings } from "@/lib/operations/acceptance/tolerated";
import { findingLines } from "@/lib/operations/findings/finding-lines";

interface Occasion {
  browser: boolean;
  returnable: string[];
}

/** It says what there is to judge, and how is all in the skill. */
export async function reviewerBrief(run: AcceptanceRecord, step: JudgedStep, demands: Demands, occasion: Occasion) {
  const reading = { tx: db(), now: new Date(), project: { id: run.projectId } };
  const { guidance, items, targets } = demands;
  const filedIds = run.steps.flatMap(({ findingIds }) => findingIds);
  const { endToEnd } = resultOfStep(run, "end-to-end");
  const sections: Section[] = [
    { title: "This step", name: "step", data: { step, sweep: run.featureId === null, ...run.surface, ...occasion } },
    { title: "The skill", name: "skill", data: guidance },
    { title: "The features", name: "features", data: run.features.map(({ id, workId, merge, ...feature }) => feature) },
    { title: "Targets", name: "targets", data: targets },
    { title: "Items to answer", name: "items", data: items },
    { title: "Tolerated", name: "tolerated", data: await toleratedFindings(reading) },
    { title: "Filed earlier in this run", name: "filed", data: await findingLines(reading, filedIds) },
  ];
  if (endToEnd) sections.push({ title: "What the end-to-end command did", name: "end-to-end", data: endToEnd });
  const unmerged = unmergedIn(run.features);
  if (unmerged.length > 0) sections.push({ title: "Not on the default branch", name: "unmerged", data: unmerged });
  return sections;
}
