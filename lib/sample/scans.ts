import { unwrap } from "@/lib/domain/refusal";
import { SAMPLE_PATH_RULES, SAMPLE_SCANS, type SampleScan } from "@/lib/domain/sample/sample";
import { importBaseline, importScan } from "@/lib/operations/scans/import-scan";
import { setPathRules } from "@/lib/operations/scans/path-rules";
import { asToken, type Stage } from "./stage";

const SOURCE = "sample-scanner";

function upload({ project, text }: Stage, scan: SampleScan) {
  const { rule, level, path, line } = SAMPLE_SCANS[scan];
  const result = {
    ruleId: rule,
    level,
    message: { text: `${text.scans[scan]}\n\n${text.madeUp}` },
    locations: [{ physicalLocation: { artifactLocation: { uri: path }, region: { startLine: line } } }],
  };
  const rules = [{ id: rule, shortDescription: { text: text.scans[scan] } }];
  const log = { version: "2.1.0", runs: [{ tool: { driver: { name: SOURCE, rules } }, results: [result] }] };
  return { project, source: SOURCE, report: Buffer.from(JSON.stringify(log)) };
}

/** Two SARIF reports, which say that no scanner wrote them: the baseline, and a feature's branch. */
export async function addScans(stage: Stage): Promise<void> {
  const { owner, project } = stage;
  unwrap(await setPathRules(owner, { project, rules: [...SAMPLE_PATH_RULES] }));
  unwrap(await importBaseline(owner, upload(stage, "baseline")));
  await asToken(stage, "check", async (scanner) =>
    unwrap(await importScan(scanner, { ...upload(stage, "branch"), feature: "pickup-reminder" })),
  );
}
