import type { Topic } from "@/lib/domain/questions/question-draft";

/** What an answer does to the Grilling. */
export type Effect =
  /** Stands as a decision. */
  | "decides"
  /** Adds to what is built. */
  | "requires"
  /** Has to be found out before building. */
  | "checks"
  /** Changes the objective, so the verdict is CHALLENGE. */
  | "refines"
  | "rejects"
  /** Leaves the point open. */
  | "doubts"
  /** A risk that the Don carries knowingly. */
  | "carries"
  | "dismisses"
  /** A critical objection with no way round. */
  | "blocks";

interface Shape {
  topic: Topic;
  /** In the order shown; the first always goes forward. `pick` stands for one option for each of a point's items. */
  choices: Record<string, Effect>;
}

const probe = (...names: string[]): Shape => ({
  topic: "hidden-assumption",
  choices: Object.fromEntries(names.map((name) => [name, "requires"])),
});

/** Every question that the checklist can ask. Its words are under the same names in `words/`. */
export const KINDS = {
  need: { topic: "problem-framing", choices: { seen: "decides", expected: "refines", absent: "rejects" } },
  audience: {
    topic: "problem-framing",
    choices: { outside: "decides", staff: "decides", ourselves: "decides", nobody: "refines" },
  },
  priority: { topic: "problem-framing", choices: { pick: "decides", equal: "decides" } },
  success: {
    topic: "problem-framing",
    choices: { saving: "decides", use: "decides", retired: "decides", delivery: "decides" },
  },
  assumption: { topic: "hidden-assumption", choices: { holds: "decides", unchecked: "doubts", wrong: "refines" } },
  fallout: { topic: "hidden-assumption", choices: { narrow: "refines", widen: "refines", falls: "rejects" } },
  failure: { topic: "hidden-assumption", choices: { habit: "doubts", effort: "doubts", others: "doubts" } },
  risk: {
    topic: "hidden-assumption",
    choices: { prevent: "requires", test: "checks", carry: "carries", blocks: "blocks" },
  },
  open: {
    topic: "hidden-assumption",
    choices: { before: "checks", delegate: "decides", later: "carries", blocks: "blocks" },
  },
  cut: { topic: "scope", choices: { nothing: "decides", pick: "refines" } },
  size: { topic: "scope", choices: { whole: "decides", common: "refines", trial: "refines" } },
  boundary: { topic: "scope", choices: { closed: "decides", small: "decides", undecided: "doubts" } },
  exclusion: { topic: "scope", choices: { out: "decides", next: "decides", needed: "refines" } },
  deadline: { topic: "scope", choices: { scope: "decides", date: "decides", neither: "carries" } },
  analogues: { topic: "analogue", choices: { none: "decides", pick: "doubts" } },
  analogue: {
    topic: "analogue",
    choices: { unfit: "dismisses", borrow: "decides", extend: "refines", enough: "rejects" },
  },
  cheaper: { topic: "analogue", choices: { none: "decides", look: "checks", part: "refines", enough: "rejects" } },
  unchecked: { topic: "risk", choices: { test: "checks", both: "requires", carry: "carries", blocks: "blocks" } },
  rule: { topic: "risk", choices: { keep: "requires", unrelated: "dismisses", blocks: "blocks" } },
  money: probe("staff", "automatic", "provider"),
  judgement: probe("before", "after", "nobody"),
  booking: probe("first", "waitlist", "staff"),
  access: probe("owner", "team", "anyone"),
  volume: probe("background", "limit", "immediate"),
  clash: probe("person", "latest", "lock"),
  message: probe("little", "again", "escalate"),
  deletion: probe("undo", "confirm", "archive"),
  records: probe("fresh", "current", "all"),
  outage: probe("wait", "manual", "stop"),
} satisfies Record<string, Shape>;

export type Kind = keyof typeof KINDS;
