import { workRun } from "@/lib/agents/work-run";
import { findRoute } from "@/lib/api/find-route";
import { json, respond } from "@/lib/api/respond";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { setSeats } from "@/lib/operations/seats/set-seats";
import { startHeist } from "./grilling";

export const AGENT = { kind: "agent" };
export const CHECKLIST = { kind: "checklist" };
export const person = ({ id }) => ({ kind: "person", id });

/** One request through the API's routes and its error shape, with no server in between. */
export async function rest(caller, method, path, body = {}) {
  const response = await respond(new Request("http://localhost"), async () => {
    const { route, params } = findRoute(method, path.replace("/api/v1", "").split("/").slice(1));
    return json(unwrap(await route.operation(caller, { ...body, ...params })), route.status);
  });
  return { status: response.status, body: await response.json() };
}

/** The tool library's heist, with helpers for its seats. */
export async function seatedHeist() {
  const g = await startHeist();
  const seat = (seats) => setSeats(g.don, { project: g.project, seats });

  /** Plays the scripted model until this role's run is next, and lets a worker bring that one to its real seat. */
  async function reach(role) {
    for (let run = await g.liveRun(); run?.role !== role; run = await g.liveRun())
      await (run ? g.workOne() : g.reply());
    const { id } = await g.liveRun();
    await workRun(id, { wait: async () => {} });
    return id;
  }

  return {
    ...g,
    seat,
    reach,
    run: (id) => db().agentRun.findUniqueOrThrow({ where: { id } }),
    logged: (kind) =>
      db().ledgerEntry.findMany({ where: { projectId: g.projectId, kind }, orderBy: { sequence: "asc" } }),
    /** How many times the run has been put before the workers. */
    async jobs(id) {
      const rows = await db().$queryRaw`SELECT 1 FROM pgboss.job WHERE data ->> 'runId' = ${id}`;
      return rows.length;
    },
  };
}
