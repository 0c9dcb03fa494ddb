/** What one sentence does, judged alone. `count-questions.ts` weighs it against its neighbours. */
export interface Reading {
  /** How many distinct things it asks. */
  asks: number;
  /**
   * `follows`: another alternative, a restatement or a tag, which belongs to the question before it.
   * `fragment`: a question with no verb, which may be a suggested answer. `command`: an imperative, which may be an
   * option. `announces`: it says that a list of questions comes next. `rhetorical`: the writer may answer it.
   */
  kind: "plain" | "follows" | "fragment" | "command" | "announces" | "rhetorical";
  /** It holds a question word or offers a choice, so suggested answers may follow it. */
  open: boolean;
  /** It gives a reason, and so answers a "why" just before it. */
  explains: boolean;
}
