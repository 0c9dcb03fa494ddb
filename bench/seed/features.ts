import { randomUUID } from "node:crypto";
import { GATES, type Gate } from "@/lib/domain/gates/gates";
import { CONFIRMED_BY } from "@/lib/domain/gates/moves";
import type { Signature } from "@/lib/domain/signature";
import { insertRows, type Row } from "./insert-rows";
import type { Scribe } from "./scribe";
import { featureName, prose } from "./words";

export type SeededFeature = { id: string; slug: string; seed: number };

export async function addFeatures(scribe: Scribe, seeds: number[]): Promise<SeededFeature[]> {
  const { tx, now, projectId, heistId, writer, record } = scribe;
  const rows = seeds.map((seed) => {
    const id = randomUUID();
    const title = featureName(seed);
    const slug = `${title.replace(" ", "-")}-${seed}`;
    const data = {
      slug,
      title,
      side: "both",
      criteria: [prose(seed, 1), prose(seed + 1, 2)],
      declares: [],
      branch: null,
    };
    record(writer.by, { kind: "feature.added", subjectId: id, data });
    return { ...data, id, projectId, heistId, createdAt: now, seed };
  });
  await insertRows(
    tx,
    "Feature",
    rows.map(({ seed, ...row }) => row),
  );
  return rows;
}

/** Passes each feature's gates up to `reach`, and submits the one after it where that takes a submission. */
export async function passGates(scribe: Scribe, features: SeededFeature[], reach: (seed: number) => number) {
  const { tx, now, owner, writer, checker, record } = scribe;
  const rows: Row<"GateRecord">[] = [];
  for (const { id: featureId, slug, seed } of features) {
    function add(by: Signature, gate: Gate, kind: "submitted" | "met", submissionId: string | null) {
      const [id, text] = [randomUUID(), prose(seed + gate, 3)];
      rows.push({ id, featureId, gate, kind, by, text, submissionId, at: now });
      const data = { recordId: id, feature: slug, gate, text, selfChecked: false, findingId: null, snapshot: null };
      record(by, { kind: `gate.${kind}`, subjectId: featureId, data });
      return id;
    }
    for (const gate of GATES.slice(0, reach(seed) + 1)) {
      const submissionId = CONFIRMED_BY[gate] ? null : add(writer.by, gate, "submitted", null);
      if (gate <= reach(seed)) add((CONFIRMED_BY[gate] === "owner" ? owner : checker).by, gate, "met", submissionId);
    }
  }
  await insertRows(tx, "GateRecord", rows);
}
