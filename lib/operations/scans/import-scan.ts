import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { snapshot } from "@/lib/db/transact";
import type { Actor } from "@/lib/domain/access";
import { optional } from "@/lib/domain/findings/finding-input";
import { line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { BASELINE, BASELINE_HEIST } from "@/lib/domain/scans/baseline";
import { SCAN_SCOPES } from "@/lib/domain/scans/report";
import { type Context, operation } from "../operation";
import { recordScan } from "./record-scan";
import { stageReport } from "./stage-report";

const TIMEOUT_MS = 180_000;

const Upload = z.object({
  project: Slug,
  /** The scanner's name. Scans are compared only with earlier ones of the same name. */
  source: line(100).overwrite((name) => name.toLowerCase()),
  branch: optional(line(250).overwrite((name) => name.replace(/^refs\/heads\//, ""))),
  commit: optional(line(100)),
  scope: optional(z.enum(SCAN_SCOPES)).transform((scope) => scope ?? "full"),
  /** The folder in which the scanner ran, for one that writes absolute paths. */
  root: optional(line(1000)),
  report: z.instanceof(Uint8Array),
});

const attached = (tx: Tx, projectId: string) =>
  tx.repository.findMany({
    where: { projectId, detachedAt: null },
    select: { location: true, branch: true },
    orderBy: { id: "asc" },
  });

async function prepare({ report, source, root }: z.output<typeof Upload>, { project }: Pick<Context, "project">) {
  const locations = (await snapshot((tx) => attached(tx, project.id))).map(({ location }) => location);
  return stageReport(report, source, root ? [root, ...locations] : locations);
}

/** Imports a scan of a feature's branch. */
export const importScan = operation({
  within: "project",
  allow: "check",
  input: Upload.extend({ feature: z.string() }),
  prepare,
  timeout: TIMEOUT_MS,
  async run(context, { feature: slug, source, branch, commit, scope }, report) {
    const { tx, project } = context;
    if (slug === BASELINE) refuse("baseline-is-imported", { field: "feature" });
    const where = { projectId: project.id, slug };
    const feature = (Slug.safeParse(slug).success && (await tx.feature.findFirst({ where }))) || refuse("not-found");
    return recordScan(context, feature, { source, branch, commit, scope }, report);
  },
});

/** A CI token is no auditor. */
const auditorIn = ({ person }: Actor) => person ?? refuse("needs-role", { permission: "baseline", roles: "auditor" });

/** Made by the first import. Two at once end with the same rows. */
async function baselineOf({ tx, now, actor, project }: Context<"baseline">) {
  const shared = { projectId: project.id, createdAt: now };
  const holder = { slug: BASELINE_HEIST, title: BASELINE_HEIST, objective: "", phase: "build", status: "closed" };
  await tx.heist.createMany({ data: { ...shared, ...holder, donId: auditorIn(actor).id }, skipDuplicates: true });
  const { id: heistId } = await tx.heist.findFirstOrThrow({ where: { projectId: project.id, slug: BASELINE_HEIST } });
  await tx.feature.createMany({
    data: { ...shared, heistId, slug: BASELINE, title: BASELINE, side: "both" },
    skipDuplicates: true,
  });
  return tx.feature.findFirstOrThrow({ where: { projectId: project.id, slug: BASELINE } });
}

/** Imports a scan of the default branch as debt from before Sekisho. */
export const importBaseline = operation({
  within: "project",
  allow: "baseline",
  input: Upload,
  prepare(input, who) {
    auditorIn(who.actor);
    return prepare(input, who);
  },
  timeout: TIMEOUT_MS,
  async run(context, { source, branch, commit, scope }, report) {
    const defaults = (await attached(context.tx, context.project.id)).map((repository) => repository.branch);
    if (branch && defaults.length > 0 && !defaults.includes(branch)) {
      refuse("not-default-branch", { field: "branch", branch, expected: [...new Set(defaults)].join(", ") });
    }
    const feature = { ...(await baselineOf(context)), branch: defaults[0] ?? null };
    return recordScan(context, feature, { source, branch, commit, scope }, report);
  },
});
