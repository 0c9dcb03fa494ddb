import { z } from "zod";
import { SEVERITIES } from "@/lib/domain/severity";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { requestTolerance } from "@/lib/operations/tolerance/request-tolerance";
import { perform, tool } from "../tool";
import { Feature, Finding, findingIdOf, Gate } from "./fields";

export const FINDING_TOOLS = [
  tool({
    name: "file_finding",
    title: "File a finding",
    description: "Records a defect in any feature. It blocks that feature from its return gate on.",
    scopes: ["implement", "check"],
    effect: "writes",
    input: z.object({
      title: z.string(),
      severity: z.enum(SEVERITIES),
      evidence: z.string().describe("What shows the defect."),
      returnTo: z.object({ feature: Feature, gate: Gate }).describe("The earliest gate whose condition it breaks."),
      path: z.string().optional().describe("As repository-name/path."),
      line: z.int().min(1).optional(),
    }),
    async run(call, input) {
      return { ...(await perform(call, fileFinding, input)), next: "It is on the board. Go on with your work." };
    },
  }),
  tool({
    name: "request_tolerance",
    title: "Ask the auditors to live with a finding",
    description:
      "For a finding that should not be fixed now. It only asks: a person decides, and until then it blocks.",
    scopes: ["implement"],
    effect: "writes",
    input: z.object({
      finding: Finding,
      reason: z.string().describe("Why it can be lived with."),
      control: z.string().optional().describe("What limits the risk meanwhile."),
    }),
    async run(call, { finding, ...request }) {
      await perform(call, requestTolerance, { ...request, findingId: await findingIdOf(call, finding) });
      return { requested: true, next: "Go on with other work, or stop. read_finding shows what was decided." };
    },
  }),
];
