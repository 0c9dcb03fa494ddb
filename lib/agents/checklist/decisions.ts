import type { BriefAnswer } from "@/lib/domain/grilling/brief";
import type { Citation } from "@/lib/domain/grilling/citation";
import type { Alternative, ProposerOutput } from "@/lib/domain/grilling/outputs";
import { optionsOf } from "./options";
import type { Plan } from "./plan";
import { isOwnKey } from "./point";
import type { Sheet } from "./sheet";
import { citeAnswer, type Stance } from "./stances";
import { clip, LINE, phrase } from "./text";

export type Decision = ProposerOutput["decisions"][number];

/** Every decision and attack needs evidence. Where nothing can be quoted, it is shown as the checklist's own claim. */
export function orClaim(evidence: Citation[], claim: string): Citation[] {
  return evidence.length > 0 ? evidence.slice(0, 6) : [{ source: "fact", quote: clip(claim, LINE), answer: null }];
}

export function scopeDecision({ build }: Plan, sheet: Sheet): Decision {
  const { brief, say, quote, list, cite } = sheet;
  const shown = build.length > 0 ? build.slice(0, 3) : [brief.objective];
  const values = { items: list(shown.map((item) => quote(item, 120))), more: Math.max(build.length - 3, 0) };
  const title = say("decision.scope", values);
  const reason = say(build.length > 0 ? "decision.fromScope" : "decision.fromObjective");
  const evidence = shown.flatMap((item) => cite(item));
  return { title, reason, evidence: orClaim(evidence, title) };
}

function reasonOf({ number, chosen }: BriefAnswer, { say, quote }: Sheet): string {
  return say("decision.chosen", { number, label: quote(chosen?.label ?? "") });
}

export function decisionsOf(stances: Stance[], sheet: Sheet): Decision[] {
  return stances
    .filter(({ effect }) => effect !== "doubts" && effect !== "blocks")
    .map(({ point, answer, outcome }) => ({
      title: clip(outcome, LINE),
      reason: sheet.sentences([reasonOf(answer, sheet), outcome.length > LINE && outcome]),
      evidence: [citeAnswer(answer), ...point.evidence],
    }));
}

function otherAnswers({ brief }: Sheet): BriefAnswer[] {
  return brief.answers.filter(({ key, step, unknown }) => !isOwnKey(key) && step !== "view" && !unknown);
}

/** Own words to another seat's questions, which settle as little as those to the checklist's. */
export function otherDoubts(sheet: Sheet): string[] {
  const { say, quote } = sheet;
  return otherAnswers(sheet).flatMap(({ prompt, chosen, text }) =>
    !chosen && text ? [say("stance.own", { about: quote(prompt), words: quote(text, 1500) })] : [],
  );
}

/** Answers to another seat's questions count too, though the checklist can only repeat them. */
export function otherDecisions(sheet: Sheet): Decision[] {
  return otherAnswers(sheet)
    .filter(({ chosen }) => chosen)
    .map((answer) => ({
      title: clip(sheet.sentences([answer.chosen?.description, answer.text]).trim() || answer.prompt, LINE),
      reason: reasonOf(answer, sheet),
      evidence: [citeAnswer(answer)],
    }));
}

/** The other ways to build it that the Don was offered. An answer about a fact discards nothing. */
export function alternativesOf(stances: Stance[], sheet: Sheet): Alternative[] {
  const { say, quote } = sheet;
  return stances.flatMap(({ point, answer, choice, item }): Alternative[] => {
    const reason = say("decision.instead", { number: answer.number, label: quote(answer.chosen?.label ?? "") });
    if (point.kind === "cut" && item) {
      const title = say("decision.withItem", { item: quote(item) });
      return [{ title, reason: say("decision.putOff", { number: answer.number }) }];
    }
    const others = optionsOf(point, sheet).filter((option) => option.choice !== choice);
    const isDesign = ["size", "fallout"].includes(point.kind) || others.every(({ effect }) => effect === "requires");
    if (choice === null || !isDesign) return [];
    return others
      .filter(({ effect }) => effect !== "rejects")
      .map(({ outcome }) => ({ title: phrase(outcome, LINE), reason }));
  });
}
