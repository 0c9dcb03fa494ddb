import { type Signature, signatureOf } from "../signature";
import type { Occasion } from "./finding";

export type Independence = "independent" | "self-checked" | "barred";

/** Whether the actor may judge what these authors did. A token is on its owner's side. */
export function independenceFrom(authors: readonly Signature[], { actor, project }: Occasion): Independence {
  return independenceOf(signatureOf(actor), authors, project);
}

/** The same for a judge on record. */
export function independenceOf(
  judge: Signature,
  authors: readonly Signature[],
  project: Occasion["project"],
): Independence {
  // Working alone frees a person, never a token or an agent's run.
  if (judge.kind !== "person" && authors.some(({ id }) => id === judge.id)) return "barred";
  if (judge.personId === null || authors.every(({ personId }) => personId !== judge.personId)) return "independent";
  return project.workingAlone ? "self-checked" : "barred";
}
