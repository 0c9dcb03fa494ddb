import { ROUTES } from "@/lib/api/find-route";
import { db } from "@/lib/db/client";
import { rest } from "../rest";

type Address = Record<string, string | number>;
/** By route: how many calls succeeded, and how many items each list had in all, by its place in the reply. */
type Replies = Record<string, Record<string, number>>;

const inProject = (table: string) => `"${table}" x JOIN "Project" p ON p.id = x."projectId"`;
const under = (parent: string, table: string, key: string) =>
  `${inProject(parent)} JOIN "${table}" y ON y."${key}" = x.id`;

/** Each gives what a route may need to name one record. */
const ADDRESSES = [
  `slug AS project, 'security-audit' AS skill, 'orders' AS branch, 'the' AS q FROM "Project"`,
  `p.slug AS project, x.slug AS heist FROM ${inProject("Heist")}`,
  `p.slug AS project, x.slug AS feature, 8 AS gate FROM ${inProject("Feature")} WHERE x.slug <> '#baseline'`,
  `p.slug AS project, x.slug AS heist, y.number AS grilling, 'dossier' AS source FROM ${under("Heist", "Grilling", "heistId")}`,
  `p.slug AS project, x.slug AS heist, y.number FROM ${under("Heist", "AcceptanceRun", "heistId")}`,
  `p.slug AS project, x.slug AS feature, y.number AS audit, 'shop/app.js' AS path FROM ${under("Feature", "Audit", "featureId")}`,
  `p.slug AS project, x.slug AS feature, y.number AS change FROM ${under("Feature", "Implementation", "featureId")}`,
  `p.slug AS project, x.id AS "importId", y.path FROM ${under("Import", "ImportedFile", "importId")}`,
  `id AS "findingId" FROM "Finding"`,
  `id AS "runId" FROM "AgentRun"`,
  `"runId", id AS "claimId" FROM "SeatClaim"`,
  `id AS "acceptanceId" FROM "AcceptanceRun"`,
  `"runId" AS "acceptanceId", number FROM "Capture"`,
];

const QUERIES: Record<string, string[]> = {
  findBranchFeature: ["branch"],
  searchProject: ["q"],
  readAuditFile: ["path"],
  readImportedFile: ["path"],
};

function pathsOf({ id, path }: { id: string; path: string }, addresses: Address[]): Set<string> {
  const template = `${path}?${(QUERIES[id] ?? []).map((name) => `${name}={${name}}`).join("&")}`;
  const filled = addresses.map((address) =>
    template.replace(/\{(\w+)\}/g, (whole, name) => (name in address ? encodeURIComponent(address[name]) : whole)),
  );
  return new Set(filled.filter((one) => !one.includes("{")));
}

function countLists(value: unknown, place: string, counts: Record<string, number>): void {
  if (Array.isArray(value)) {
    if (value.length > 0) counts[`${place}[]`] = (counts[`${place}[]`] ?? 0) + value.length;
    for (const item of value) countLists(item, `${place}[]`, counts);
  } else if (value && typeof value === "object") {
    for (const [key, item] of Object.entries(value)) countLists(item, place ? `${place}.${key}` : key, counts);
  }
}

/** Calls every GET route for every record that it can name. `routeTokens` has the callers of routes that serve no person. */
export async function readEverything({ userId, routeTokens }: { userId: string; routeTokens: Record<string, string> }) {
  const addresses: Address[] = [];
  for (const sql of ADDRESSES) addresses.push(...(await db().$queryRawUnsafe<Address[]>(`SELECT ${sql}`)));
  const replies: Replies = {};
  const faults: string[] = [];
  for (const route of ROUTES.filter(({ method }) => method === "GET")) {
    const counts = { succeeded: 0 };
    const token = routeTokens[route.id];
    const caller = token ? { token } : { userId };
    for (const path of pathsOf(route, addresses)) {
      const response = await rest(caller, "GET", path);
      if (response.status >= 500) faults.push(`${response.status} ${path}`);
      if (response.ok) counts.succeeded++;
      const type = response.headers.get("content-type") ?? "";
      if (type.includes("event-stream")) await response.body?.cancel();
      else if (response.ok && type.includes("json")) countLists(await response.json(), "", counts);
      else await response.arrayBuffer();
    }
    replies[route.id] = counts;
  }
  return { replies, faults };
}
