import { say } from "@/bin/system/launch-error.mjs";
import type { Env } from "@/e2e/support/command";
import { db } from "@/lib/db/client";
import type { Bench } from "./harness/bench";
import { type Server, startServer } from "./harness/server";
import { type Visitor, visitor } from "./harness/visitor";
import { conversationOf } from "./seed/grilled-heist";
import { SIZES, seedProject } from "./seed/project";
import type { Team } from "./seed/team";

export const PAGES = ["conversation", "board", "gates", "home", "engineerHome", "writerHome", "register"] as const;
export type PageName = (typeof PAGES)[number];

/** Each page's address, and what its HTML must hold to count as served. */
async function subjectsOf(team: Team): Promise<Record<PageName, [path: string, ...marks: string[]]>> {
  const { project, projectId } = team;
  const { timeline, turn } = await conversationOf(team, "talk");
  const asked = timeline.flatMap((entry) => (entry.type === "exchange" ? `id="asked-${entry.card.id}"` : []));
  const features = await db().feature.findMany({ where: { projectId, heist: { slug: "matrix" } } });
  const standing = await db().finding.count({
    where: { projectId, returnGate: 8, status: { in: ["open", "fix-claimed"] } },
  });
  const newest = await db().toleranceDecision.findFirstOrThrow({
    where: { projectId },
    orderBy: { position: "desc" },
    select: { finding: { select: { number: true } } },
  });
  return {
    conversation: [`/p/${project}/h/talk`, turn.key, ...asked],
    board: [`/p/${project}/board`, 'data-finding="F-', `all ${standing.toLocaleString("en")}`],
    gates: [`/p/${project}/h/matrix/gates`, ...features.map(({ slug }) => `feature=${slug}&amp;gate=18"`)],
    home: ["/", `href="/p/${project}/h/`],
    engineerHome: ["/", `href="/p/${project}/h/`],
    writerHome: ["/", `href="/p/${project}/h/`],
    register: [`/p/${project}/register`, `finding=F-${newest.finding.number}"`],
  };
}

/** The pages of a project in the database of `db()`, as its owner sees them. Home does other work for an engineer with much to check, and for one with much to fix. */
async function siteOf<S extends Pick<Server, "url" | "secret">>(server: S, team: Team, databaseUrl: string) {
  const subjects = await subjectsOf(team);
  const owner = await visitor(server, team.owner.id);
  const others: Partial<Record<PageName, Visitor>> = {
    engineerHome: await visitor(server, team.checker.id),
    writerHome: await visitor(server, team.writer.id),
  };
  return {
    ...{ server, team, owner, databaseUrl },
    open: (name: PageName) => (others[name] ?? owner).page(...subjects[name]),
    /** With no session, whose check would be a second query. */
    async floor() {
      const html = await (await fetch(`${server.url}/floor`)).text();
      if (!html.includes("<main>floor</main>")) throw new Error("The floor page was not served.");
    },
  };
}

/** A seeded project in a database of its own, with a server of its own. */
export async function openSite(bench: Bench, size: keyof typeof SIZES, env: Env = {}) {
  const databaseUrl = await bench.database();
  say(`Seeding the ${size} project…`);
  const team = await seedProject("office", SIZES[size]);
  return siteOf(await startServer(bench, databaseUrl, env), team, databaseUrl);
}

export type Site = Awaited<ReturnType<typeof openSite>>;
