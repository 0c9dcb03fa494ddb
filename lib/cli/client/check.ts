import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { locationOf } from "@/lib/domain/findings/finding";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { launchEnv } from "../launch-env";
import { annotation } from "./annotate";
import { checkoutRoot, currentCommit, hasUncommitted } from "./checkout";
import { ClientError } from "./client-error";
import { FindingLine, printFindings } from "./finding-table";
import { call, route, serverUrl } from "./http";
import { print, printJson, styled, tell, withProgress } from "./output";
import { type FeatureFlags, subjectOf } from "./subject";

interface Flags extends FeatureFlags {
  heist?: string;
  findings?: boolean;
  through?: number;
  /** False with `--no-commit`. */
  commit?: string | false;
}

const Clearance = z
  .object({
    clear: z.boolean(),
    asked: z.object({ findings: z.boolean(), through: z.number().nullable(), commit: z.string().nullable() }),
    code: z.array(z.object({ repository: z.string(), branch: z.string(), commit: z.string() })),
    blockers: z.array(z.object({ code: z.string(), message: z.string() })),
    findings: z.array(FindingLine.extend({ path: z.string().nullable(), line: z.number().nullable() })),
    findingCount: z.number(),
    importedBy: z.array(z.string()).optional(),
  })
  .refine(({ clear, blockers }) => clear === (blockers.length === 0));
type Clearance = z.infer<typeof Clearance>;

function commitFor({ commit, heist, findings, through }: Flags): string | null {
  if (commit !== undefined) return commit === false ? null : commit.toLowerCase();
  // Those questions are about several branches at once.
  return heist !== undefined && (findings || through) ? null : currentCommit();
}

function annotate({ blockers, findings, code }: Clearance, name: string): string {
  const root = checkoutRoot() ?? ".";
  // An audit's paths start with their repository's name, and GitHub's do not.
  const inCheckout = (path: string) =>
    code.some(({ repository }) => path.startsWith(`${repository}/`)) && !existsSync(join(root, path))
      ? path.slice(path.indexOf("/") + 1)
      : path;
  return [
    ...blockers.map(({ message }) => annotation(message, { title: `Sekisho blocks ${name}` })),
    ...findings.map(({ key, severity, title, path, line, returnTo }) =>
      annotation(title, {
        title: `${key} (${severity}) returns to gate ${returnTo.gate} of #${returnTo.feature}`,
        file: path && inCheckout(path),
        line,
      }),
    ),
  ].join("");
}

function show(
  { clear, asked, code, blockers, findings, findingCount, importedBy = [] }: Clearance,
  name: string,
  project: string,
): void {
  const [yes, no] = asked.findings
    ? ["has no blocking finding", "has not cleared its findings"]
    : asked.through
      ? [`is clear through gate ${asked.through}`, `is not clear through gate ${asked.through}`]
      : ["may ship", "may not ship"];
  print(clear ? styled("green", "Clear: ") : styled("red", "Blocked: "), `${name} ${clear ? yes : no}.`);
  for (const { message } of blockers) print(`- ${message}`);
  if (findings.length > 0) print();
  printFindings(findings.map((finding) => ({ ...finding, location: locationOf(finding) })));
  if (findingCount > findings.length) print(`And ${findingCount - findings.length} more: see "sekisho findings".`);
  if (findings[0]) print(`On the board: ${serverUrl()}${route`/p/${project}/board?finding=${findings[0].key}`}`);
  if (importedBy.length > 0 && !asked.findings) print(`It rests on passes imported by ${importedBy.join(", ")}.`);
  const where = code.map((one) => `${one.repository} ${shortCommit(one.commit)}`).join(", ");
  print(styled("dim", where ? `Checked at ${where}.` : "No repository is attached, so no files were compared."));
}

export async function check(flags: Flags): Promise<number> {
  const asked = { findings: flags.findings ?? false, through: flags.through ?? null, commit: commitFor(flags) };
  const { path, name, missing } = await subjectOf(flags);
  const asking = call(`${path}/clearance`, Clearance, { query: { ...asked, language: "en" }, missing });
  const clearance = await withProgress("Fetching the code and checking", asking);
  if (Object.entries(asked).some(([field, value]) => Reflect.get(clearance.asked, field) !== value)) {
    throw new ClientError("not-sekisho", "The reply answers another question. Check any proxy in front of the server.");
  }

  const edited = flags.commit === undefined && asked.commit !== null && hasUncommitted();
  if (flags.json) printJson(clearance);
  else show(clearance, name, flags.project);
  if (edited) tell(styled("yellow", "note: "), "This checkout's uncommitted changes were not checked.");
  if (launchEnv.all.GITHUB_ACTIONS === "true") {
    (flags.json ? process.stderr : process.stdout).write(annotate(clearance, name));
  }
  return clearance.clear ? 0 : 1;
}
