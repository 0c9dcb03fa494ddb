/** What the Don asked a colleague about one question, and their reply. It answers nothing, and no agent reads it. */
export interface Advice {
  questionId: string;
  colleagueId: string;
  colleagueName: string;
  note: string | null;
  optionId: string | null;
  text: string | null;
  /** Null until the colleague replies. */
  givenAt: Date | null;
}
