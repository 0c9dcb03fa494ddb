import { readConstitution } from "./constitution";
import { readDossier } from "./dossier";
import { readHoraAcceptance } from "./hora/read-acceptance";
import { readHoraFeature } from "./hora/read-feature";

export type Kind = "dossier" | "constitution" | "sarif" | "junit" | "hora-feature" | "hora-acceptance" | "json" | "xml";

const LOOKED_AT = 50_000;
const CONSTITUTION_TITLE =
  /^[^:：]*(?:constitution|憲章|憲法)$|^(?:project )?(?:constitution|憲章)(?:[:：]| [—–-]| of | for )/i;
const RULE_SECTION = /^[^\p{L}]*(?:commandments|negative constraints|core principles|戒律|禁止事項|[遵順]守事項)/iu;
const RULE_WORDING =
  /^(?:always|never|no|do not|don['’]t)\b|\bmust\b|必ず|禁止|こと。?$|[てで]は(?:ならない|いけない)/i;

function isConstitution(text: string): boolean {
  const { title, sections, entries } = readDossier(text);
  if (CONSTITUTION_TITLE.test(title?.slice(0, 200) ?? "")) return true;
  if ([entries.objective, entries.risks, entries.scope, entries.requirements].some((list) => list.length > 0))
    return false;
  if ([title ?? "", ...sections].some((heading) => RULE_SECTION.test(heading))) return true;
  const { rules } = readConstitution(text);
  const worded = rules.filter(({ statement }) => RULE_WORDING.test(statement));
  return sections.length === 0 && worded.length >= 2 && worded.length > rules.length * 0.7;
}

/** Tells a file's kind from how it begins. Any prose that is nothing else is a dossier. */
export function detectKind(text: string): Kind {
  const head = text.trimStart().slice(0, LOOKED_AT);
  if (/^(?:\[\s*)?\{\s*["}]/.test(head)) return /"runs"\s*:|sarif/i.test(head) ? "sarif" : "json";
  if (head.startsWith("<") && /<testsuites?[\s>/]/.test(head)) return "junit";
  if (head.startsWith("<?xml")) return "xml";
  // One gate's comments can run to pages, so these two see more.
  const record = text.slice(0, 10 * LOOKED_AT);
  if (readHoraFeature(record)) return "hora-feature";
  if (readHoraAcceptance(record)) return "hora-acceptance";
  return isConstitution(head) ? "constitution" : "dossier";
}
