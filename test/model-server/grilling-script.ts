import type { IdeaVerdict, OrchestratorOutput } from "../../lib/domain/grilling/outputs";
import type { ModelRequest } from "./model-request";
import {
  CRITIQUE,
  IDEA_QUESTIONS,
  PROPOSAL,
  PROPOSER_QUESTION,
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

/**
 * Valid replies for a whole Grilling of the tool library's dossier, whatever the Don answers. It keeps no state, so it
 * serves retries, restarts and several heists at once.
 */
export function grillingScript(variant: Variant = {}): (request: ModelRequest) => object {
  return (request) => {
    switch (request.role) {
      case "orchestrator":
        return judgement(request, variant);
      case "proposer":
        return { ...PROPOSAL, questions: variant.proposerAsks ? [PROPOSER_QUESTION] : [] };
      case "devils-advocate":
        return CRITIQUE;
      case "synthesizer":
        return variant.bestAvailable ? UNRESOLVED_SYNTHESIS : SYNTHESIS;
    }
  };
}
