import type { IdeaVerdict, OrchestratorOutput } from "../../lib/domain/grilling/outputs";
import type { ModelRequest } from "./model-request";
import type { Reply, Script, ToolCalls } from "./model-server";
import { scriptedContract } from "./scripted-contract";
import {
  CRITIQUE,
  EXPLANATION,
  IDEA_QUESTIONS,
  PROPOSAL,
  PROPOSER_QUESTION,
  SCOUTING,
  SYNTHESIS,
  UNRESOLVED_SYNTHESIS,
  VERDICTS,
} from "./scripted-outputs";

export interface Variant {
  /** REJECT comes after the first answer; the others when nothing is left to ask. */
  verdict?: IdeaVerdict["result"];
  /** Ends in a Best Available Consensus. */
  bestAvailable?: boolean;
  /** The first answer settles the second question, so that only two are asked. */
  settles?: boolean;
  proposerAsks?: boolean;
}

function judgement({ task, step, queue }: ModelRequest, variant: Variant): OrchestratorOutput {
  const { verdict = "SOUND", settles = false } = variant;
  if (task === "open") return { settled: [], questions: [...IDEA_QUESTIONS], verdict: null };
  const settled = queue
    .filter((key) => task === "verdict" || (settles && key === IDEA_QUESTIONS[1].key))
    .map((key) => ({ key, reason: "Your first answer covers it." }));
  const due = step === "idea" && (verdict === "REJECT" || settled.length === queue.length);
  return { settled, questions: [], verdict: due ? VERDICTS[verdict] : null };
}

function outputFor(request: ModelRequest, variant: Variant): object {
  switch (request.role) {
    case "orchestrator":
      return judgement(request, variant);
    case "scout":
      return SCOUTING;
    case "drafter":
      return scriptedContract(request.earlier.at(-1) ?? null, request.request);
    case "explainer":
      return EXPLANATION;
    case "proposer":
      return { ...PROPOSAL, questions: variant.proposerAsks ? [PROPOSER_QUESTION] : [] };
    case "devils-advocate":
      return CRITIQUE;
    case "synthesizer": {
      const analogues = request.analogues.map(
        (name) =>
          SYNTHESIS.analogues.find((known) => known.name === name) ?? { name, used: false, reason: "It does not fit." },
      );
      return { ...(variant.bestAvailable ? UNRESOLVED_SYNTHESIS : SYNTHESIS), analogues };
    }
  }
}

/** Swaps each quotation that this dossier lacks for the start of its first line of prose. */
function quotingFrom(dossier: string, output: object): object {
  const line = /^[^#\n]*\p{L}.*/mu.exec(dossier)?.[0] ?? dossier;
  const quote = [...line.trim()].slice(0, 80).join("");
  return JSON.parse(JSON.stringify(output), (_, value) =>
    value?.source === "dossier" && !dossier.includes(value.quote) ? { ...value, quote } : value,
  );
}

/**
 * Valid replies for a whole Grilling of any dossier, whatever the Don answers. They read best with the tool library's.
 * It keeps no state, so it serves retries, restarts and several heists at once.
 */
export function grillingScript(variant: Variant = {}): (request: ModelRequest) => object {
  return (request) => quotingFrom(request.dossier, outputFor(request, variant));
}

/** Gives a role's first calls these replies, one each, and leaves every other call to `rest`. */
export function firstReplies(role: ModelRequest["role"], replies: Reply[], rest: Script = grillingScript()): Script {
  const left = [...replies];
  return (request) => (request.role === role ? left.shift() : undefined) ?? rest(request);
}

/** Makes these tool calls wherever tools are offered and nothing has been read, and leaves every other call to `rest`. */
export function readingFirst(toolCalls: ToolCalls["toolCalls"], rest: Script = grillingScript()): Script {
  return (request) => (request.tools.length > 0 && request.toolResults.length === 0 ? { toolCalls } : rest(request));
}
