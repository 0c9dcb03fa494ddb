import type { GateFacts } from "../gates/standing";
import type { RecordFile } from "./records";

interface KnownFeature extends GateFacts {
  heist: string;
  /** Sekisho itself has recorded something at its gates, or its contract dropped it. */
  recordedHere: boolean;
  /** The version whose file was last imported. */
  version: string | null;
}

/** What the project holds before an import. */
export interface Known {
  heists: Map<string, { title: string; active: boolean; hasGates: boolean; dossier: string | null }>;
  features: Map<string, KnownFeature>;
  /** Of the findings, notes and questions that are here already. */
  keys: Set<string>;
  /** Of the last text that was imported from each path. */
  digests: Map<string, string>;
  hasRepository: boolean;
  constitution: string;
  /** The severities that take two people to decide. Critical is always one. */
  twoPeople: string[];
}

export const ofKind = <K extends RecordFile["kind"]>(files: RecordFile[], kind: K) =>
  files.filter((file): file is Extract<RecordFile, { kind: K }> => file.kind === kind);
