const split = (tokens: string) => tokens.split("¦");

const SPACES = split(" ¦ ¦\n¦\n¦\n\n¦\t¦　¦  ");
const ODD = split("\0¦\ud800¦😀¦\u200b¦\u0301¦\u2028¦__proto__¦constructor¦§¦0¦９");

export const PROSE = [
  ...SPACES,
  ...ODD,
  ...split("?¦？¦.¦。¦,¦、¦:¦：¦;¦!¦(¦)¦（¦）¦「¦」¦\"¦'¦“¦”¦`¦```¦-¦—¦/¦1. ¦(a) ¦https://¦e.g. "),
  ...split("a¦A¦word ¦Is it ¦what ¦which ¦and ¦or ¦, or ¦also tell me ¦please ¦if so ¦must ¦Never "),
  ...split("あ¦漢¦ですか¦ますか¦か¦それとも¦また¦教えてください¦どの¦こと"),
];

export const SECRETS = split(
  'a¦1¦-¦_¦.¦ ¦\n¦"¦`¦=¦:¦@¦://¦eyJ¦eyJ-¦aaaaaaaa.¦sk-¦ghp_¦AIza¦token¦password=¦Bearer ¦-----BEGIN PRIVATE KEY-----¦-----END ',
);

export const MARKDOWN = [
  ...PROSE,
  ...split("# ¦## ¦\n## ¦#¦- ¦\n- ¦\n  - ¦* ¦*¦**¦_¦~~¦> ¦|¦| a ¦\n|---|\n¦---\n¦===¦[¦]¦](¦![¦<¦>¦<!--¦-->¦<br>"),
  ...split("\\¦&amp;¦【¦】¦・¦①¦[ ] ¦[x] ¦Risk: ¦Assumption¦None¦TBD¦key§: ¦&a ¦*a¦{¦}"),
];

export const DOSSIER_OPENINGS = [
  "",
  "---\nheist: ",
  "# Title\n\n## Objective\n\n",
  "## Risks and Unknowns\n\n- ",
  "## Risks\n\n| Risk | Impact |\n|---|---|\n| ",
  "## Idea Framing\n\n- Hidden assumptions:\n  - ",
  "## Analogues\n\n",
  "## Recommended Scope\n\n",
  "# Constitution\n\n## Commandments\n\n1. ",
  "【目的】\n",
];

const XML = [
  ...SPACES,
  ...ODD,
  ...split('<testcase name="t§"/>¦<testcase name="a">¦</testcase>¦<testsuite>¦</testsuite>¦<failure>¦</failure>'),
  ...split('<failure message="aab"/>¦<error>a</error>¦<skipped/>¦<flakyFailure/>¦<![CDATA[¦]]>¦<![CDATA[a]]>¦<!--¦-->'),
  ...split('<?pi ¦?>¦<!DOCTYPE¦ k§="v"¦a¦a¦"¦<¦>¦/>¦&amp;¦&#¦&#x¦&#27;¦;¦\x1b[¦m'),
];

const IN_TEXT = [...SPACES, ...split("a¦aab¦&amp;¦&#27;¦&#x1b;[¦\x1b[¦1;¦m¦\0¦😀")];
const IN_CASE = split("<failure/>¦<error>a</error>¦<skipped/>¦<flakyFailure/>¦<![CDATA[a]]>¦<!--a-->¦<b/>");
const IN_SUITE = split('<testcase name="t§"/>¦<testsuite failures="1"/>¦<testcase><error/></testcase>');

/** What opens a place in a report, what may stand there, and what closes it. The first is seldom well formed. */
export const JUNIT_PLACES: [opening: string, tokens: string[], closing: string][] = [
  ["<testsuite>", XML, "</testsuite>"],
  ["<testsuite>", [...IN_TEXT, ...IN_SUITE], "</testsuite>"],
  ['<testsuite><testcase><failure message="aaab">', [...IN_TEXT, ...IN_CASE], "</failure></testcase></testsuite>"],
  ['<testsuite><testcase name="', IN_TEXT, '"/></testsuite>'],
  ["<testsuite><testcase", [' k§="v"', " "], "/></testsuite>"],
];

export const HORA = [
  ...MARKDOWN,
  ...split(
    "\n- [x] 7. Worker¦\n- [ ] §. ¦<!-- n/a: ¦<!-- k§: v -->¦<!-- live: yes -->¦\n## Run §\n¦\n### Verdict\n¦passed",
  ),
  ...split(
    "\n### Findings\n¦\n§. ¦Sends back to: ¦#catalog ¦checkpoint ¦戻り先: ¦ の関所 ¦accepted ¦fixed in ¦not run",
  ),
  ...split("\n### What ran\n¦\n| unit | 1 passed |¦\n## Q§. ¦ · ¦blocking: no¦FR-§: ¦\n### "),
];

export const FEATURE_OPENINGS = [
  "# #catalog  Title\n\n- [x] 1. ",
  "# #catalog\n- [x] 1. Spec\n## Findings\n\n1. ",
  "# ",
];

export const ACCEPTANCE_OPENINGS = [
  "",
  "### Verdict\n\n",
  "### What ran\n\n| Step | Result |\n|---|---|\n| ",
  "### Findings\n\n1. ",
].map((part) => `# Acceptance #catalog\n\n## Run 1\n<!-- reach: scoped -->\n${part}`);

export const CONTRACT_OPENINGS = ["Objective", "Requirements", "Acceptance Criteria", "Features"].map(
  (part) => `---\nheist: shop\nsignatories: [Don]\n---\n# Contract\n\n## ${part}\n\n- `,
);
