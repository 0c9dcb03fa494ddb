import { MASK, maskSecrets } from "../scans/mask-secrets";

const NAME = "(?:secret|passw(?:or)?d|passphrase|token|(?:api|access|private|secret)[_-]?key)";

/** Each pattern's first group stays, and the rest of its match is the secret. */
const SECRETS = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s*)[A-Za-z0-9+/=\s\\]{40,}/g,
  /()\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35}|(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|sk-|[sr]k_(?:live|test)_)(?=[\w-]{0,80}\d)[\w-]{16,})/g,
  /()\bsekisho_[\w-]{43}(?![\w-])/g,
  /()\beyJ[\w-]{8,500}\.[\w-]{8,4000}\.[\w-]{8,}/g,
  /(:\/\/[^\s:/@"'`]{0,100}:)[\w!#%&*+=?^~.:-]{1,200}(?=@)/g,
  /(\b(?:Bearer|Basic) )(?=[\w.~+/-]{0,80}\d)[\w.~+/=-]{16,}/g,
  // Only characters that cannot be code, so that nothing can be hidden from a checker behind the mask.
  new RegExp(String.raw`(${NAME}["']?\s{0,4}(?::|=>?)\s{0,4}["'\x60])[\w!#%&*+/=?@^~.:-]{4,}(?=["'\x60])`, "gi"),
  new RegExp(String.raw`(${NAME}(?:=|: ))(?=[\w+/-]{0,80}\d)[\w!#%+/=@-]{8,}(?=\s|$)`, "gi"),
];

/** For a file that a checker reads. Narrower than the masking of evidence: it hides no code, and moves no line. */
export function maskCode(text: string): string {
  const hide = (found: string, kept: string) => kept + found.slice(kept.length).replace(/[^\n]+/g, MASK);
  return SECRETS.reduce((masked, pattern) => masked.replace(pattern, hide), text);
}

/** Masks every text in a piece of JSON as evidence. */
export function maskedJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "string" ? maskSecrets(part) : part));
}
