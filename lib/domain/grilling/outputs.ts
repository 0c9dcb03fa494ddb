import { z } from "zod";
import { QuestionDraft } from "../questions/question-draft";
import { type CheckedCitation, Citation } from "./citation";

// Every field is required, and null stands for "none", because some providers accept only strict schemas.

const line = z.string().trim().min(1).max(600);
const paragraph = z.string().trim().min(1).max(6000);
const essay = z.string().trim().min(1).max(40_000);
const evidence = z.array(Citation).min(1).max(6);
const ownQuestions = z.array(QuestionDraft).max(4).describe("What only the Don can decide. Often empty.");

export const RISKS = ["high", "medium", "low"] as const;
export type Risk = (typeof RISKS)[number];

const IdeaVerdict = z.object({
  result: z.enum(["SOUND", "CHALLENGE", "REJECT"]),
  reasons: z.array(paragraph).min(1).max(12),
  refinedObjective: paragraph.nullable().describe("Required with CHALLENGE, otherwise null."),
});
export type IdeaVerdict = z.infer<typeof IdeaVerdict>;

export const OrchestratorOutput = z.object({
  settled: z
    .array(z.object({ key: z.string(), reason: line }))
    .describe("Waiting questions that the answers have settled, by key."),
  questions: z.array(QuestionDraft).max(16).describe("New questions, most important first."),
  verdict: IdeaVerdict.nullable(),
});
export type OrchestratorOutput = z.infer<typeof OrchestratorOutput>;

const Decision = z.object({ title: line, reason: paragraph, evidence });
const Alternative = z.object({ title: line, reason: paragraph.describe("Why it was discarded.") });
export type Alternative = z.infer<typeof Alternative>;

export const ProposerOutput = z.object({
  overview: essay,
  decisions: z.array(Decision).min(1).max(30),
  alternatives: z.array(Alternative).max(30),
  changes: z.array(paragraph).max(40).describe("What will be built or changed."),
  risks: z.array(z.object({ title: line, mitigation: paragraph.nullable() })).max(30),
  constitutionFit: paragraph,
  questions: ownQuestions,
});
export type ProposerOutput = z.infer<typeof ProposerOutput>;

const Attack = z.object({
  category: z.enum(["idea", "architecture", "security", "constitution", "regression", "scalability"]),
  severity: z.enum(["critical", "high", "medium", "low"]),
  title: line,
  detail: paragraph,
  scopeChange: paragraph
    .nullable()
    .describe("For an attack on the idea: how the proposal changed its scope. Else null."),
  evidence,
});

export const DevilsAdvocateOutput = z.object({
  summary: paragraph.describe("For the Don, in plain words."),
  attacks: z.array(Attack).max(30),
  checked: z.array(line).max(30).describe("What you examined and found sound. Required when there is no attack."),
  questions: ownQuestions,
});
export type DevilsAdvocateOutput = z.infer<typeof DevilsAdvocateOutput>;

const Ruling = z.object({
  attack: z.number().int().describe("The attack's number, from 1."),
  ruling: z.enum(["valid", "partly-valid", "invalid"]),
  reason: paragraph,
  unresolved: z
    .object({ risk: z.enum(RISKS), mitigation: paragraph })
    .nullable()
    .describe("Null if the attack is invalid or the final solution deals with it."),
  repeatsAnswer: z
    .number()
    .int()
    .nullable()
    .describe("The number of the idea-step answer with the same concern, or null."),
});
export type Ruling = z.infer<typeof Ruling>;

export const SynthesizerOutput = z.object({
  rulings: z.array(Ruling),
  donsWord: paragraph.describe("How the Don's view of the attack was taken in."),
  defended: z.array(paragraph).max(30).describe("Parts of the proposal that hold, and why."),
  solution: essay.describe("The whole final solution, readable without the proposal."),
  decisions: z.array(Decision).min(1).max(60),
  alternatives: z.array(Alternative).max(40),
  analogues: z
    .array(z.object({ name: line, used: z.boolean(), reason: paragraph }))
    .describe("One entry for each analogue that the brief lists, under the same name."),
  otherObjections: z
    .array(z.object({ title: line, risk: z.enum(RISKS), mitigation: paragraph }))
    .max(12)
    .describe("Concerns that are no attack, such as the Don's own, and stay unresolved."),
  bestAvailable: z.boolean().describe("True declares a Best Available Consensus."),
  questions: ownQuestions,
});
export type SynthesizerOutput = z.infer<typeof SynthesizerOutput>;

export const OUTPUT_SCHEMAS = {
  orchestrator: OrchestratorOutput,
  proposer: ProposerOutput,
  "devils-advocate": DevilsAdvocateOutput,
  synthesizer: SynthesizerOutput,
} as const;
export type AgentRole = keyof typeof OUTPUT_SCHEMAS;

type Checked<T> = Omit<T, "evidence"> & { evidence: CheckedCitation[] };
export type CheckedDecision = Checked<z.infer<typeof Decision>>;
export type CheckedAttack = Checked<z.infer<typeof Attack>>;

// What is kept of an accepted output. Its questions go to the queue and nowhere else, so that they cannot be read early.
export type Proposal = Omit<ProposerOutput, "questions" | "decisions"> & { decisions: CheckedDecision[] };
export type Critique = Omit<DevilsAdvocateOutput, "questions" | "attacks"> & { attacks: CheckedAttack[] };
export type Synthesis = Omit<SynthesizerOutput, "questions" | "decisions"> & { decisions: CheckedDecision[] };
