import type { Tx } from "@/lib/db/client";
import {
  type Actor,
  type ActorWith,
  may,
  type Permission,
  type Person,
  type Role,
  rightsTo,
  rolesWith,
  type Scope,
} from "@/lib/domain/access";
import type { Language } from "@/lib/domain/language";
import { refuse } from "@/lib/domain/refusal";
import { sha256 } from "@/lib/domain/sha256";

/** With the epoch of its sign-in, so that a call that outlasts the request, such as a stream, ends with the session. */
type Session = { userId: string; sessionEpoch?: number };

/** What a request claims to be. Whether the account or the token still stands is checked on every call. */
export type Caller = Session | { token: string } | null;

export interface ProjectFacts {
  id: string;
  slug: string;
  name: string;
  language: Language;
  timeZone: string;
  workingAlone: boolean;
}

/** The field of an operation's input that tells its project. */
export type Locator = "project" | "questionId" | "findingId" | "runId" | "acceptanceId";

export const PERSON = { id: true, name: true, email: true, admin: true } as const;
export const PROJECT = {
  id: true,
  slug: true,
  name: true,
  language: true,
  timeZone: true,
  workingAlone: true,
  deciders: true,
} as const;

type TokenRow = { id: string; name: string; scope: Scope; projectId: string };

/** The account that a call speaks for, which a project's own token lacks, and its token. */
async function claimsOf(tx: Tx, caller: Caller): Promise<{ account: Session | null; token: TokenRow | null }> {
  if (caller === null) return refuse("unauthenticated");
  if ("userId" in caller) return { account: caller, token: null };

  const row = await tx.token.findFirst({ where: { tokenHash: sha256(caller.token), revokedAt: null } });
  if (!row) return refuse("unauthenticated");
  const { expiresAt } = row;
  if (expiresAt && expiresAt <= new Date()) refuse("token-expired", { expiresAt: expiresAt.toISOString() });
  return {
    account: row.ownerId === null ? null : { userId: row.ownerId },
    token: { id: row.id, name: row.name, scope: row.scope as Scope, projectId: row.projectId },
  };
}

/** The person, if the account `$1` and its session `$2` still stand. */
const STANDING = `(SELECT to_json(u) FROM (SELECT ${Object.keys(PERSON).map((column) => `"${column}"`)} FROM "User"
  WHERE "id" = $1 AND "sessionEpoch" = coalesce($2, "sessionEpoch") AND "disabledAt" IS NULL) u) AS "person"`;

const valuesOf = (account: Session | null) => [account?.userId ?? null, account?.sessionEpoch ?? null];

export async function identify(tx: Tx, caller: Caller) {
  const { account, token } = await claimsOf(tx, caller);
  const [{ person }] = await tx.$queryRawUnsafe<[{ person: Person | null }]>(
    `SELECT ${STANDING}`,
    ...valuesOf(account),
  );
  return account && !person ? refuse("unauthenticated") : { person, token };
}

const isKey = (key: unknown): key is string => typeof key === "string" && /^[\w-]{1,100}$/.test(key);

const ofHeist = (table: string) =>
  `(SELECT h."projectId" FROM "${table}" r JOIN "Heist" h ON h."id" = r."heistId" WHERE r."id" = $3)`;

const LOCATED: Record<Locator, string> = {
  project: `p."slug" = $3`,
  questionId: `p."id" = ${ofHeist("Question")}`,
  runId: `p."id" = ${ofHeist("AgentRun")}`,
  acceptanceId: `p."id" = ${ofHeist("AcceptanceRun")}`,
  findingId: `p."id" = (SELECT "projectId" FROM "Finding" WHERE "id" = $3)`,
};

type Located = { person: Person | null; project: (ProjectFacts & { deciders: Role[]; roles: Role[] | null }) | null };

/** The person, and the project with their roles in it: null if they are no member. One round trip, as every call begins with it. */
async function locate(tx: Tx, account: Session | null, locator: Locator, key: string | null) {
  const [located] = await tx.$queryRawUnsafe<[Located]>(
    `SELECT ${STANDING}, (SELECT to_json(found) FROM (
       SELECT ${Object.keys(PROJECT).map((column) => `p."${column}"`)}, m."roles" FROM "Project" p
       LEFT JOIN "Member" m ON m."projectId" = p."id" AND m."userId" = $1 WHERE ${LOCATED[locator]}) found) AS "project"`,
    ...valuesOf(account),
    key,
  );
  return located;
}

export function refusePermission(actor: Actor, permission: Permission): never {
  const { scopes } = rightsTo(permission);
  if (actor.token && scopes.length === 0) refuse("needs-person");
  if (permission === "administer") refuse("needs-admin");
  if (actor.token && !scopes.includes(actor.token.scope)) {
    refuse("needs-scope", { scopes: scopes.join(", "), actual: actor.token.scope });
  }
  return refuse("needs-role", { permission, roles: rolesWith(permission, actor).join(", ") });
}

/** The one place where access is checked. To anyone who is not its member, a project does not exist. */
export async function authorize<P extends Permission>(
  tx: Tx,
  caller: Caller,
  { within, allow }: { within: Locator; allow: P },
  input: unknown,
): Promise<{ actor: ActorWith<P>; project: ProjectFacts }> {
  const { account, token } = await claimsOf(tx, caller);
  const key = typeof input === "object" && input !== null ? Reflect.get(input, within) : null;
  const { person, project } = await locate(tx, account, within, isKey(key) ? key : null);
  if (account && !person) return refuse("unauthenticated");
  if (!project || (token && token.projectId !== project.id)) return refuse("not-found");

  const { deciders, roles, ...facts } = project;
  if (person && !roles) return refuse("not-found");

  const actor = { person, token, roles: roles ?? [], deciders } as ActorWith<P>;
  if (!may(actor, allow)) refusePermission(actor, allow);
  return { actor, project: facts };
}

/** A heist or a feature that the project does not have is not there, whatever else is wrong with the request. */
export async function checkAddress(tx: Tx, projectId: string, address: unknown): Promise<void> {
  const { heist, feature } = Object(address) as Record<string, unknown>;
  const where = (slug: unknown) => ({ where: { projectId, slug: isKey(slug) ? slug : refuse("not-found") } });
  if (heist && (await tx.heist.count(where(heist))) === 0) refuse("not-found");
  if (feature && (await tx.feature.count(where(feature))) === 0) refuse("not-found");
}

/** For what lies outside any project, where a token has no say. */
export async function authorizeAccount(tx: Tx, caller: Caller, allow: "person" | "admin"): Promise<Person> {
  const { person, token } = await identify(tx, caller);
  if (token || !person) return refuse("needs-person");
  return allow === "admin" && !person.admin ? refuse("needs-admin") : person;
}
