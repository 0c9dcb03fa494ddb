/** What one sentence does, judged alone. `count-questions.ts` weighs it against its neighbours. */
export interface Reading {
  /** How many distinct things it asks. */
  asks: number;
  /**
   * `follows`: another alternative, a restatement or a tag, which belongs to the question before it.
   * `fragment`: a question with no verb, which may be a suggested answer. `command`: an imperative, which may be an
   * option. `announces`: it says that a list of questions comes next. `rhetorical`: the writer may answer it.
   * `muses`: a plain-form question, which the next sentence may take up as its subject. `chooses`: "which of them?",
   * which makes alternatives of the questions before it.
   */
  kind: "plain" | "follows" | "fragment" | "command" | "announces" | "rhetorical" | "muses" | "chooses";
  /** It holds a question word or offers a choice, so suggested answers may follow it. */
  open: boolean;
  /** It gives a reason, or speaks about the sentence before it. */
  explains: boolean;
}
