export const MOST_CONVENTIONS = 12;
export const MOST_CONVENTION_CHARACTERS = 60_000;

/** A shorter document costs less whole than its digest would. */
export const FEWEST_DIGESTED_CHARACTERS = 2000;

/** A convention document as a brief holds it. */
export interface BriefedConvention {
  title: string;
  /** `unread`: its file is gone or cannot be read, and `text` is empty. */
  form: "digest" | "whole" | "unread";
  text: string;
}
