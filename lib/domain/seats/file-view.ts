/** One place in a run's snapshot, as a person in a seat is shown it. A file that may not be read has no text. */
export type FileView = { path: string } & (
  | { kind: "folder"; entries: { name: string; kind: string }[]; cut: boolean }
  | { kind: "matches"; matches: { path: string; line: number; text: string }[]; cut: boolean }
  | { kind: "file"; text: string | null }
);
