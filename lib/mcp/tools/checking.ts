import { z } from "zod";
import { refuse } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { SEVERITIES } from "@/lib/domain/severity";
import { judgeFinding } from "@/lib/operations/findings/judge-finding";
import { readFinding } from "@/lib/operations/findings/read-finding";
import { openSnapshot } from "@/lib/operations/gates/checked-snapshot";
import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { judgesCode } from "@/lib/operations/gates/snapshot-at";
import { startCheck } from "@/lib/operations/verifier/start-check";
import { perform, type Session, tool } from "../tool";
import { Feature, Finding, findingIdOf, Gate, GateSpan } from "./fields";

const scopes = ["check"] as const;
const GO_ON = "Call wait_for_work.";

const Snapshot = z.string().nullish().describe("From open_snapshot. Required unless that gave null.");

/** A model leaves out what it may, and would then rule on code that it never opened. */
async function checkOpened(session: Session, feature: string, read: string | null | undefined) {
  const { snapshot } = await perform(session, openSnapshot, { feature });
  if (snapshot && read !== snapshot) refuse(read ? "stale-snapshot" : "required", { field: "snapshot" });
}

export const CHECKING_TOOLS = [
  tool({
    name: "open_snapshot",
    title: "Open a feature's code",
    description:
      "Fetches a feature's branch and lists the files that it changed. Gives the snapshot for list_files, read_file " +
      "and search_files. give_verdict and judge_finding need it too, and give_verdict the submissionIds.",
    scopes,
    effect: "reads",
    input: z.object({ feature: Feature }),
    async run(call, input) {
      const opened = await perform(call, openSnapshot, input);
      const next = opened.snapshot
        ? "Read the code, giving this snapshot. Give it and the submissionIds with your verdict."
        : "No repository is attached. Judge from your own checkout, and give the submissionIds with your verdict.";
      return { ...opened, next };
    },
  }),
  tool({
    name: "give_verdict",
    title: "Give a verdict",
    description:
      "Rules whether a submitted gate's condition holds. Doubt or missing evidence is not met, which files a finding. " +
      "Not for your own or your owner's work, for gates 1, 2, 9 and 11 (a person), 8 (send_verifier) or 18.",
    scopes,
    effect: "writes",
    input: GateSpan.extend({
      met: z.boolean(),
      evidence: z.string().describe("What you looked at and found, with paths and quotations."),
      submissionIds: z.array(z.string()).describe("From open_snapshot. A newer submission refuses the verdict."),
      snapshot: Snapshot,
      title: z.string().optional().describe("If not met: the finding's title."),
      severity: z.enum(SEVERITIES).optional().describe("If not met. Medium unless given."),
      returnTo: z
        .object({ feature: Feature.optional(), gate: Gate })
        .optional()
        .describe("If not met and the cause lies at an earlier gate, or in another feature."),
    }),
    async run(call, input) {
      // The operation compares one that is given.
      if (!input.snapshot) await checkOpened(call, input.feature, null);
      return { ...(await perform(call, giveVerdict, input)), next: GO_ON };
    },
  }),
  tool({
    name: "judge_finding",
    title: "Judge a finding",
    description:
      "Rules on a finding or its claimed fix, after you have opened and read the code of the feature that it returns " +
      "to. Doubt leaves it open.",
    scopes,
    effect: "writes",
    input: z.object({
      finding: Finding,
      status: z
        .enum(["resolved", "open", "refuted"])
        .describe("resolved: the fix holds. open: the defect is still there. refuted: it never was one."),
      reason: z.string().describe("The evidence."),
      snapshot: Snapshot,
    }),
    async run(call, { finding, snapshot, ...ruling }) {
      const findingId = await findingIdOf(call, finding);
      const { feature, gate } = (await perform(call, readFinding, { findingId })).returnTo;
      if (feature !== BASELINE && judgesCode(gate)) await checkOpened(call, feature, snapshot);
      const judged = await perform(call, judgeFinding, { ...ruling, findingId });
      return { ...judged, next: judged.awaitsSecond ? `A second person has to agree first. ${GO_ON}` : GO_ON };
    },
  }),
  tool({
    name: "send_verifier",
    title: "Send the verifier",
    description:
      "Starts the project's verifier on a submitted gate or its claimed fixes. This is how gate 8, the security " +
      "audit, is checked. If an outside agent has that seat, wait_for_work then offers you the run.",
    scopes,
    effect: "writes",
    input: z.object({ feature: Feature, gate: Gate }),
    run: async (call, input) => ({ ...(await perform(call, startCheck, input)), next: GO_ON }),
  }),
];
