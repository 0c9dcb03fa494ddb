export interface CardOption {
  id: string;
  label: string;
  description: string;
  recommendedBecause: string | null;
}

/** What every pending question has, whoever it is for, in the reader's language. */
export interface Card {
  id: string;
  kind: string;
  prompt: string;
  context: string | null;
  /** In a fixed decision, the first goes forward. */
  options: CardOption[];
  /** A fixed decision takes text only beside an option. */
  fixed: boolean;
}
