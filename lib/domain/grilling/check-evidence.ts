import type { Problem } from "../problem";
import type { Brief, BriefAnswer } from "./brief";
import type { CheckedCitation, Citation } from "./citation";
import { quotationsIn } from "./find-quotation";

type Sources = Pick<Brief, "objective" | "dossier" | "constitution" | "answers" | "citedFiles">;

/** What can be quoted from an answer: what the Don chose or wrote, and the question that it answered. */
export function quotableAnswer({ prompt, chosen, text }: Pick<BriefAnswer, "prompt" | "chosen" | "text">): string {
  return [prompt, chosen?.label, chosen?.description, text].filter(Boolean).join("\n");
}

/** Checks citations against a Grilling's frozen sources, and collects a problem for each one that is not there. */
export function evidenceChecker(sources: Sources) {
  const inDossier = quotationsIn(sources.dossier);
  const inObjective = quotationsIn(sources.objective);
  const inConstitution = quotationsIn(sources.constitution);
  const inFiles = new Map([...(sources.citedFiles ?? [])].map(([path, text]) => [path, quotationsIn(text)]));
  const problems: Problem[] = [];

  function stands({ source, quote, answer, path }: Citation): boolean {
    if (source === "file") return inFiles.get(path ?? "")?.(quote) ?? false;
    if (source === "dossier") return inDossier(quote) || inObjective(quote);
    if (source === "constitution") return inConstitution(quote);
    const cited = sources.answers.find(({ number }) => number === answer);
    return cited !== undefined && quotationsIn(quotableAnswer(cited))(quote);
  }

  function whyNot({ source, quote, answer, path }: Citation): string {
    if (source === "file" && !inFiles.has(path ?? "")) {
      return `The snapshot has no readable file "${path ?? ""}". Give its path as repository-name/path, or cite the right source`;
    }
    const place = source === "answer" ? `answer ${answer}` : source === "file" ? path : `the ${source}`;
    return `"${quote}" does not stand in ${place}. Copy the words exactly, or cite the right source`;
  }

  function check(evidence: Citation[], path: string): CheckedCitation[] {
    return evidence.map((citation, index) => {
      if (citation.source === "fact") return { ...citation, standing: "claim" };
      if (stands(citation)) return { ...citation, standing: "verified" };
      problems.push({ code: "quotation", path: `${path}.evidence.${index}`, message: whyNot(citation) });
      return { ...citation, standing: "unverified" };
    });
  }

  return { check, problems };
}
