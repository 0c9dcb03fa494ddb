import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { fileNote } from "../notes/file-note";
import { fileFinding } from "./file-finding";
import { judgeFinding } from "./judge-finding";

const QUOTED = 'mail.js has password = "tr0ub4dor-and-3"';

test("a secret that is quoted in a finding, a ruling, a verdict or a note is never stored", async () => {
  const g = await makeGateScene();
  const { project, projectId, tokens } = g;
  await g.passThrough(2);
  unwrap(await g.submit(3));
  unwrap(await g.judge(3, { met: false, evidence: QUOTED, title: QUOTED }, tokens.ci));
  const filing = { title: QUOTED, severity: "high", evidence: QUOTED, returnTo: { feature: "export", gate: 8 } };
  const { id: findingId } = unwrap(await fileFinding(tokens.ci, { project, ...filing }));
  unwrap(await judgeFinding(tokens.ci, { findingId, status: "refuted", reason: QUOTED }));
  unwrap(await fileNote(tokens.ci, { project, title: QUOTED, text: QUOTED }));

  const where = { projectId };
  for (const rows of [
    (await g.records()).map(({ text }) => text),
    await db().finding.findMany({ where }),
    await db().note.findMany({ where }),
    await db().ledgerEntry.findMany({ where }),
  ]) {
    expect(JSON.stringify(rows)).toContain("[masked]");
    expect(JSON.stringify(rows)).not.toContain("tr0ub4dor");
  }
});
