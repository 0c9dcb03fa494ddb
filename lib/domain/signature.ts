import type { Actor, Person } from "./access";

/** Who or what did something, with the name as it was then. A type alias, so that it can be stored as JSON. */
export type Signature = {
  kind: "person" | "token" | "agent";
  /** The person, the token or the agent's run. */
  id: string;
  /** For an agent, its role. */
  name: string;
  /** The person, or the token's owner. */
  personId: string | null;
};

/** For what the rules do by themselves. */
export const SEKISHO = { kind: "agent", id: "sekisho", name: "Sekisho", personId: null } as const satisfies Signature;

export function personSignature({ id, name }: Pick<Person, "id" | "name">): Signature {
  return { kind: "person", id, name, personId: id };
}

export function signatureOf({ token, person }: Actor): Signature {
  if (token === null) return personSignature(person);
  return { kind: token.run ? "agent" : "token", id: token.id, name: token.name, personId: person?.id ?? null };
}
