import { db } from "@/lib/db/client";
import { type FindingState, findingKey, locationOf } from "@/lib/domain/findings/finding";
import type { Errand, Section } from "@/lib/domain/runs/errand";
import { en } from "@/lib/i18n/messages/en";
import { conventionsFor } from "../conventions/start-digests";
import { loadTask, type TaskAddress } from "./task";

const RECENT = 5;

async function describeFinding(finding: FindingState) {
  const { id, number, title, severity, evidence } = finding;
  const where = { subjectId: id, kind: "finding.reopened" };
  const reopenings = await db().ledgerEntry.findMany({ where, orderBy: { sequence: "asc" }, take: -RECENT });
  const comments = await db().findingComment.findMany({
    where: { findingId: id },
    orderBy: { at: "asc" },
    take: -RECENT,
  });
  return {
    ...{ id: findingKey(number), title, severity, location: locationOf(finding), evidence },
    comments: comments.map(({ text }) => text),
    whyEarlierFixesCameBack: reopenings.map(({ data }) => (data as { reason?: string }).reason),
  };
}

/** All that the implementer is told. `edited` is what earlier attempts of this run left in the checkout. */
export async function implementerSections(errand: Errand<TaskAddress>, edited: string[]): Promise<Section[]> {
  const { featureId } = errand.subject;
  const { feature, gate, finding } = await loadTask({ tx: db(), now: new Date() }, errand.subject);
  const { title, side, criteria, declares } = feature;
  const { note } = await db().implementation.findUniqueOrThrow({ where: { runId: errand.id } });
  const earlier = await db().implementation.findMany({
    where: { featureId, outcome: "submitted", discardedAt: null },
    select: { number: true, gate: true, summary: true },
    orderBy: { number: "asc" },
    take: -RECENT,
  });
  const notMet = await db().gateRecord.findMany({
    where: { featureId, gate, kind: "not-met", imported: false },
    orderBy: { position: "asc" },
    take: -RECENT,
  });
  const task = {
    do: finding ? "Fix the finding." : "Make the gate's condition hold for the feature.",
    gate: { number: gate, condition: en.gates.conditions[gate] },
    ...(finding && { finding: await describeFinding(finding) }),
  };
  const own: Section[] = [
    { title: "The project's conventions", name: "conventions", data: await conventionsFor(errand) },
    { title: "The feature", name: "feature", data: { title, side, criteria, declares } },
    { title: "Your task", name: "task", data: task },
    { title: "The sender's note", name: "note", data: note ?? [] },
    { title: "Earlier changes by the implementer", name: "earlier-changes", data: earlier },
    { title: "Why this gate was not met before", name: "returns", data: notMet.map(({ text }) => text) },
    { title: "Files that you have already changed in this checkout", name: "edited", data: edited },
  ];
  return own.filter(({ data }) => !Array.isArray(data) || data.length > 0);
}
