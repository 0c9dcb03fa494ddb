import type { Citation } from "../../lib/domain/grilling/citation";
import type {
  DevilsAdvocateOutput,
  IdeaVerdict,
  OrchestratorOutput,
  ProposerOutput,
  SynthesizerOutput,
} from "../../lib/domain/grilling/outputs";
import type { QuestionDraft, Topic } from "../../lib/domain/questions/question-draft";
import { SECTIONS } from "../../lib/domain/recon/scout";

const quoting = (quote: string): Citation[] => [{ source: "dossier", quote, answer: null }];

function question(key: string, topic: Topic, prompt: string, quote: string, options: string[][]): QuestionDraft {
  return {
    key,
    topic,
    prompt,
    context: "The answer changes what is built first.",
    evidence: quoting(quote),
    options: options.map(([label = "", description = "", recommendedBecause = null]) => ({
      label,
      description,
      recommendedBecause,
    })),
    urgent: false,
  };
}

export const IDEA_QUESTIONS = [
  question(
    "wasted-trip",
    "problem-framing",
    "What does a member do when the tool is out?",
    "find the tool already lent",
    [
      ["Comes back later", "The job waits a week, so a reservation saves a trip."],
      ["Buys one", "The library loses the loan, and perhaps the member."],
    ],
  ),
  question(
    "no-phone",
    "hidden-assumption",
    "Must members with no phone be able to reserve?",
    "Most members have a smartphone",
    [
      ["Yes", "A volunteer reserves for them.", "Nobody is shut out, and it costs one more screen."],
      ["No", "They take what is left on the day."],
    ],
  ),
  question("how-far-ahead", "scope", "How far ahead may a member reserve?", "a reservation for the next opening day", [
    ["Next opening day", "One list a week, and no calendar."],
    ["Up to a month", "Members can plan, but a late return upsets more of them."],
  ]),
] as const;

/** Breaks the one-question rule, and no other. */
export const TWO_QUESTIONS_IN_ONE: OrchestratorOutput = {
  settled: [],
  questions: [{ ...IDEA_QUESTIONS[0], prompt: "Who borrows the tools, and how often do they come?", evidence: [] }],
  verdict: null,
};

export const PROPOSER_QUESTION = question(
  "no-show",
  "design",
  "When is an uncollected tool released?",
  "Members come on Saturday",
  [
    ["At noon", "Others can still borrow it that day."],
    ["At closing time", "The member has all day, and the tool may go unused."],
  ],
);

export const VERDICTS: Record<IdeaVerdict["result"], IdeaVerdict> = {
  SOUND: {
    result: "SOUND",
    reasons: ["Wasted trips are real, and a reservation prevents them."],
    refinedObjective: null,
  },
  CHALLENGE: {
    result: "CHALLENGE",
    reasons: ["With so many late returns, a reservation cannot promise the tool."],
    refinedObjective: "Tell members before they set out whether their tool is ready.",
  },
  REJECT: {
    result: "REJECT",
    reasons: ["Loans exist only in a paper book, so nothing online can know what is on the shelf."],
    refinedObjective: null,
  },
};

export const PROPOSAL: ProposerOutput = {
  overview: "Members reserve on a web page until Friday night. A volunteer prints the list and takes it to the shed.",
  decisions: [
    {
      title: "Print the reservations on Friday night",
      reason: "Paper works in the shed, at the price of no reservations on the day.",
      evidence: quoting("The shed has no network"),
    },
  ],
  alternatives: [{ title: "A tablet in the shed", reason: "It would need a mobile plan and someone to charge it." }],
  changes: ["A list of tools with a Reserve button.", "A printable list for the volunteer."],
  risks: [{ title: "Nobody prints the list", mitigation: "It is also mailed to the volunteer on duty." }],
  constitutionFit: "Members see only that a tool is taken, never by whom.",
  questions: [],
};

export const CRITIQUE: DevilsAdvocateOutput = {
  summary: "The page will promise tools that have not come back, so members will still make wasted trips.",
  attacks: [
    {
      category: "architecture",
      severity: "critical",
      title: "A reserved tool may still be out",
      detail: "Returns never reach the page, so it offers tools that are not on the shelf.",
      scopeChange: null,
      evidence: quoting("Tools come back late about one time in five"),
    },
    {
      category: "scalability",
      severity: "low",
      title: "The printed list may grow long",
      detail: "In spring the volunteer may have to search several pages.",
      scopeChange: null,
      evidence: [{ source: "fact", quote: "A printed page holds about fifty rows.", answer: null }],
    },
  ],
  checked: ["No member's name is shown to another."],
  questions: [],
};

const lateReturns = { attack: 1, ruling: "valid", unresolved: null, repeatsAnswer: null } as const;
const longList = { ...lateReturns, attack: 2, ruling: "invalid", reason: "One day's loans fit on a page." } as const;

export const SYNTHESIS: SynthesizerOutput = {
  rulings: [{ ...lateReturns, reason: "Only tools that were on the shelf at closing can now be reserved." }, longList],
  donsWord: "Your view of the attack was weighed in both rulings.",
  defended: ["The printed list stands, because it needs no network."],
  solution: "After closing, a volunteer ticks off what is on the shelf. Members reserve from those tools until Friday.",
  decisions: [
    ...PROPOSAL.decisions,
    {
      title: "Offer only what is on the shelf",
      reason: "A late return can then break no promise.",
      evidence: quoting("Tools come back late"),
    },
  ],
  alternatives: PROPOSAL.alternatives,
  analogues: [
    { name: "Library holds", used: true, reason: "A tool is set aside for one member." },
    { name: "Shared calendar", used: false, reason: "It would show members each other's names." },
  ],
  otherObjections: [],
  bestAvailable: false,
  questions: [],
};

/** Leaves the critical attack unresolved without declaring it, so that code has to reach the consensus. */
export const UNRESOLVED_SYNTHESIS: SynthesizerOutput = {
  ...SYNTHESIS,
  rulings: [
    {
      ...lateReturns,
      reason: "Nothing online can know of a return while loans are on paper.",
      unresolved: { risk: "high", mitigation: "Tell members that a reservation is not a promise." },
    },
    longList,
  ],
  solution: PROPOSAL.overview,
  decisions: PROPOSAL.decisions,
};

const guess = (text: string) => [{ text, evidence: null }];

export const SCOUTING = {
  ...Object.fromEntries(SECTIONS.map((name) => [name, []])),
  summary: "Check the assumption about phones before you approve.",
  users: [{ text: "Members of the library.", evidence: quoting("members of the tool library")[0] }],
  assumptions: guess("Most members have a smartphone."),
  analogues: guess("Library holds: a queue for each item."),
  risks: guess("Tools come back late about one time in five."),
  scope: guess("A list of tools, and a reservation for the next opening day."),
};

export const EXPLANATION = {
  plainly: "Picture a member at the shed on Saturday, with the drill gone. You are deciding how much that matters.",
  options: [],
};
