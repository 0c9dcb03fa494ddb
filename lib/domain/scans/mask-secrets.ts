export const MASK = "[masked]";

const NAME = "(?:pass(?:word|wd|phrase)|pwd|secret|token|credential|(?:api|access|private|secret)[_-]?key)\\w{0,30}";

const SIGN = "\\s{0,5}(?:[:=]=?=?|=>)\\s{0,5}";

/** What follows the first group is the secret. */
const SECRETS = [
  // A header that is only mentioned has no key behind it.
  /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?=[\s\S]{0,200}?(?:[A-Za-z0-9+/]{32}|-----END )|\s[A-Za-z0-9+/]{12})[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g,
  /()\b(?:A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,}|(?:gh[pousr]|github_pat|npm|[sr]k_(?:live|test))_\w{16,})/g,
  // Tried once for each run of these characters. At each word in it, a long run would take quadratic time.
  /(?<![\w-])(?=[\w-]+\.[\w-]{8,}\.)([\w-]*?)\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /()\b(?:sk|glpat|xox[a-z])-[\w-]{16,}/g,
  /()\bsekisho_[\w-]{32,}/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
  /(\b(?:Bearer|Basic) )(?=[\w.+/-]{0,60}[\d=])[\w.+/=-]{12,}/g,
  // In prose such as `token=`, the mark after the sign closes a quotation and opens no value.
  new RegExp(`(${NAME}["']?${SIGN}(["'\`]))(?<!\\2[\\w.?&-]{1,60}${SIGN}\\2(?![!-&(*+/-9<-~]))[^"'\`\\n]+`, "gi"),
  // Unquoted, a value is told from code and prose by its digits. Japanese has no space to end one.
  new RegExp(`(${NAME}\\s{0,5}[:=]\\s{0,5})(?=[\\w+/!@#%^*-]{0,60}\\d)[^\\s"'\`,;()\\u2000-\\uffff]{6,}`, "gi"),
];

const ABOUT_SECRETS =
  /secret|credential|api[ _-]?key|private[ _-]?key|gitleaks|trufflehog|hard[ _-]?coded[ _-]?(?:pass|token|key)|\bB10[567]\b/i;

/** Hides the values that look like keys, tokens or passwords. */
export function maskSecrets(text: string): string {
  return SECRETS.reduce((masked, secret) => masked.replace(secret, `$1${MASK}`), text);
}

/** Whether these names are those of a tool or a rule that looks for secrets, whose matches may have any shape. */
export const findsSecrets = (names: string) => ABOUT_SECRETS.test(names);

/** For the message of such a rule: hides what it quotes, and whatever it repeats of the match. */
export function maskQuoted(message: string, match: string): string {
  const values = [match.trim(), ...(match.match(/[\w+/-]{8,}/g) ?? []).filter((word) => /\d/.test(word))];
  const hidden = values.reduce((text, value) => (value.length < 4 ? text : text.replaceAll(value, MASK)), message);
  return hidden.replace(/(?<!\w)(["'`])[^"'`\n]{4,}\1/g, `$1${MASK}$1`);
}
