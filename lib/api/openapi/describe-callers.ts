import { rightsTo } from "@/lib/domain/access";
import type { Route } from "../route";

const either = (names: readonly string[]) =>
  new Intl.ListFormat("en", { type: "disjunction" }).format(names.map((name) => `\`${name}\``));

const IN_PERSON = {
  person: "For anyone who is signed in. No token will do.",
  admin: "For an admin, in person.",
  administer: "For an admin who is a member, in person.",
};

/** Who gets past the access check, for people and for programs. */
export function describeCallers({ operation: { allow } }: Route) {
  if (allow === "person" || allow === "admin" || allow === "administer") {
    return {
      description: IN_PERSON[allow],
      security: [{ session: [] }],
      "x-admin": allow !== "person",
      "x-token-scopes": [],
    };
  }
  const { roles, scopes } = rightsTo(allow);
  const members = `For a member with the role ${either(roles)}`;
  const policy = allow === "tolerate" ? " The project's policy may name other roles." : "";
  return {
    description:
      scopes.length > 0
        ? `${members}, or their token with the scope ${either(scopes)}.`
        : `${members}, in person.${policy}`,
    security: [{ session: [] }, ...(scopes.length > 0 ? [{ token: [] }] : [])],
    "x-roles": roles,
    "x-token-scopes": scopes,
  };
}
