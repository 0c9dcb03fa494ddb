export const ROLES = ["owner", "engineer", "auditor", "viewer"] as const;
export type Role = (typeof ROLES)[number];

export const SCOPES = ["read", "implement", "check", "seat"] as const;
export type Scope = (typeof SCOPES)[number];

export interface Person {
  id: string;
  name: string;
  email: string;
  admin: boolean;
}

export interface PersonActor {
  token: null;
  person: Person;
  roles: Role[];
  /** The roles that decide tolerances under the project's policy. Left out, it is the auditors. */
  deciders?: readonly Role[];
}

export interface TokenActor {
  /** With `run`, it stands for an agent's run, which has the rights of a token. */
  token: { id: string; name: string; scope: Scope; run?: boolean };
  /** The token's owner. A CI token has none. */
  person: Person | null;
  /** The owner's roles as they are now. */
  roles: Role[];
}

/** A caller, within one project. */
export type Actor = PersonActor | TokenActor;

const RIGHTS = {
  read: { roles: ROLES, scopes: SCOPES },
  /** What any member may do, but only in person, such as making a token. */
  member: { roles: ROLES, scopes: [] },
  /** An admin of the installation who is a member, in whatever role. */
  administer: { roles: ROLES, scopes: [] },
  own: { roles: ["owner"], scopes: [] },
  implement: { roles: ["owner", "engineer"], scopes: ["implement"] },
  check: { roles: ["owner", "engineer", "auditor"], scopes: ["check"] },
  file: { roles: ["owner", "engineer", "auditor"], scopes: ["implement", "check"] },
  /** Putting a question to a Don. */
  ask: { roles: ["owner", "engineer", "auditor"], scopes: ["implement", "check", "seat"] },
  seat: { roles: ["owner", "engineer"], scopes: ["seat"] },
  /** Some seat. Which one, `permissionFor` says. */
  hold: { roles: ["owner", "engineer", "auditor"], scopes: ["seat", "check"] },
  baseline: { roles: ["auditor"], scopes: ["check"] },
  tolerate: { roles: ["auditor"], scopes: [] },
} as const satisfies Record<string, { roles: readonly Role[]; scopes: readonly Scope[] }>;

export type Permission = keyof typeof RIGHTS;

/** A permission that no token scope carries is only ever used by a person. */
export type ActorWith<P extends Permission> = (typeof RIGHTS)[P]["scopes"] extends readonly [] ? PersonActor : Actor;

export function rightsTo(permission: Permission): { roles: readonly Role[]; scopes: readonly Scope[] } {
  return RIGHTS[permission];
}

/** The roles that have a permission in this actor's project. */
export function rolesWith(permission: Permission, actor: Actor): readonly Role[] {
  return (permission === "tolerate" && !actor.token && actor.deciders) || rightsTo(permission).roles;
}

export function may(actor: Actor, permission: Permission): boolean {
  const [roles, { scopes }] = [rolesWith(permission, actor), rightsTo(permission)];
  if (actor.token && !scopes.includes(actor.token.scope)) return false;
  if (permission === "administer" && !actor.person?.admin) return false;
  return actor.person === null || actor.roles.some((role) => roles.includes(role));
}
