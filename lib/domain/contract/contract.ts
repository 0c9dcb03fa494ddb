import type { Conclusions } from "../grilling/conclusions";
import type { Language } from "../language";
import type { Terms } from "./terms";

/** What a version does to the features of the signed version before it, by slug. */
export type FeatureChanges = Record<"added" | "changed" | "removed", string[]>;

/** One text of a contract. It is never edited: every change is a new one, so its id tells what a reader saw. */
export interface Contract {
  id: string;
  /** 1, or the number that an amendment has once it is signed. */
  version: number;
  language: Language;
  terms: Terms;
  conclusions: Conclusions;
  /** SHA-256 of the version, the terms and the conclusions as canonical JSON. */
  hash: string;
  changes: FeatureChanges;
  /** The drafter's run, or null for the Don's edit. */
  runId: string | null;
  /** The drafter's word to the Don. It is no part of what is signed. */
  note: string | null;
  signedBy: { id: string; name: string } | null;
}

export interface ContractState {
  draft: Contract | null;
  /** The version in force. */
  signed: Contract | null;
}

/** A version as people read it. */
export interface ContractView extends Contract {
  signedAt: Date | null;
}
