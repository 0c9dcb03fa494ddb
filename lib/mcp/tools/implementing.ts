import { z } from "zod";
import { setFeatureBranch } from "@/lib/operations/audit/set-feature-branch";
import { claimFix } from "@/lib/operations/findings/claim-fix";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { perform, tool } from "../tool";
import { Feature, Finding, findingIdOf, GateSpan } from "./fields";

const scopes = ["implement"] as const;
const HANDED_IN = "Someone else checks it now, so do not report it as passed. Call wait_for_work.";

export const IMPLEMENTING_TOOLS = [
  tool({
    name: "set_branch",
    title: "Name a feature's branch",
    description:
      "Says which git branch holds a feature's work. Call it before your first submit_gate: without a branch, " +
      "checkers are shown the default one.",
    scopes,
    effect: "repeatable",
    input: z.object({ feature: Feature, branch: z.string().min(1).describe("The branch's name.") }),
    async run(call, input) {
      const { branch } = await perform(call, setFeatureBranch, input);
      return { branch, next: "Push the branch, then call submit_gate." };
    },
  }),
  tool({
    name: "submit_gate",
    title: "Submit a gate",
    description:
      "Hands in a feature's work for checking, once it meets the gate's condition and is pushed. Gates go in order. " +
      "Submitting again takes the place of the earlier submission.",
    scopes,
    effect: "writes",
    input: GateSpan.extend({
      note: z.string().optional().describe("What you did, and where the checker should look."),
    }),
    async run(call, input) {
      const { submissions } = await perform(call, submitGates, input);
      return { submissions, next: HANDED_IN };
    },
  }),
  tool({
    name: "claim_fix",
    title: "Claim a fix",
    description: "Says that you fixed a finding and pushed the fix. It goes on blocking until a checker resolves it.",
    scopes,
    effect: "writes",
    input: z.object({ finding: Finding, note: z.string().optional().describe("What you changed, and its test.") }),
    async run(call, { finding, note }) {
      const { status } = await perform(call, claimFix, { findingId: await findingIdOf(call, finding), note });
      return { status, next: HANDED_IN };
    },
  }),
];
