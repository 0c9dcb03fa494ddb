import { z } from "zod";
import { STATUS_FILTERS } from "@/lib/domain/findings/board-view";
import { isCleared } from "@/lib/domain/gates/standing";
import { listFindings } from "@/lib/operations/findings/list-findings";
import { readFinding } from "@/lib/operations/findings/read-finding";
import { readFeature } from "@/lib/operations/gates/read-feature";
import { perform, type Session, tool } from "../tool";
import { Feature, Finding, findingIdOf } from "./fields";
import { gateInWords, workOf } from "./work";

const scopes = ["read", "implement", "check"] as const;
const FEATURES_AT_ONCE = 30;
const FINDINGS_AT_ONCE = 20;
const LAST_EVENTS = 5;

async function findingsPage(session: Session, filter: Omit<Parameters<typeof listFindings>[1], "project">) {
  const { count, findings, nextCursor } = await perform(session, listFindings, {
    ...filter,
    order: "board",
    limit: FINDINGS_AT_ONCE,
  });
  const lines = findings.map(({ key, title, severity, status, returnTo, location, tolerance }) => ({
    ...{ key, title, severity, status, returnTo, location },
    tolerated: tolerance !== null,
  }));
  return { count, findings: lines, nextCursor };
}

export const READING_TOOLS = [
  tool({
    name: "list_work",
    title: "List the work",
    description:
      "The active heists and every unfinished feature, with the gate that it stands at and whom it waits for. Those " +
      'that this token can move come first, with a "todo".',
    scopes,
    effect: "reads",
    input: z.object({ from: z.int().min(1).default(1).describe("The feature to start at, in a long list.") }),
    async run(call, { from }) {
      const { heists, features } = await workOf(call);
      const end = from - 1 + FEATURES_AT_ONCE;
      const rest = features.length > end ? ` For more, call this again with from: ${end + 1}.` : "";
      const next = `read_feature gives a feature's criteria, gates and findings.${rest}`;
      return { heists, count: features.length, features: features.slice(from - 1, end), next };
    },
  }),
  tool({
    name: "read_feature",
    title: "Read a feature",
    description:
      "A feature's acceptance criteria, what it declares, the state of its 18 gates with the condition of each one " +
      "that is still to pass, and the findings that block it.",
    scopes,
    effect: "reads",
    input: z.object({ feature: Feature }),
    async run(call, { feature }) {
      const { gates, specificationDigest: _, ...facts } = await perform(call, readFeature, { feature });
      const { count, findings } = await findingsPage(call, { feature, status: "blocking" });
      return {
        ...facts,
        gates: gates.map((gate) => {
          const { number, state, submissionId, importedBy } = gate;
          const { name, condition } = gateInWords(number);
          return {
            number,
            name,
            state,
            ...(importedBy && { importedBy }),
            ...(!isCleared(gate) && { condition, submitted: submissionId !== null }),
          };
        }),
        blocking: count,
        findings,
        next: count > 0 ? "The findings come first. read_finding gives the evidence." : "Gates are passed in order.",
      };
    },
  }),
  tool({
    name: "list_findings",
    title: "List findings",
    description: "The project's findings, by the gate that they return to. Look here before you file one.",
    scopes,
    effect: "reads",
    input: z.object({
      feature: Feature.optional(),
      status: z.enum(STATUS_FILTERS).optional().describe("Left out, those that are still there, tolerated or not."),
      q: z.string().optional().describe("Words in the title, the evidence or the path."),
      cursor: z.string().optional().describe("The nextCursor of the page before."),
    }),
    async run(call, filter) {
      const page = await findingsPage(call, filter);
      const rest = page.nextCursor ? " For more, call this again with nextCursor as cursor." : "";
      return { ...page, next: `read_finding gives the evidence.${rest}` };
    },
  }),
  tool({
    name: "read_finding",
    title: "Read a finding",
    description: "One finding with its evidence, and the latest claims, verdicts and comments about it.",
    scopes,
    effect: "reads",
    input: z.object({ finding: Finding }),
    async run(call, { finding }) {
      const found = await perform(call, readFinding, { findingId: await findingIdOf(call, finding) });
      const { key, title, severity, status, returnTo, location, source, evidence, tolerance } = found;
      const history = found.history.map(({ kind, by, at, data }) => ({ kind, by: by.name, at, reason: data.reason }));
      const comments = found.comments.map(({ by, at, text }) => ({ by: by.name, at, text }));
      return {
        ...{ key, title, severity, status, returnTo, location, source, evidence },
        toleratedUntil: tolerance?.expiresOn ?? null,
        history: history.slice(-LAST_EVENTS),
        comments: comments.slice(-LAST_EVENTS),
        next: "An implementer fixes it and calls claim_fix. A checker then calls judge_finding.",
      };
    },
  }),
];
