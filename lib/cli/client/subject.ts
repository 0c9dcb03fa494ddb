import { z } from "zod";
import { currentBranch } from "./checkout";
import { misused } from "./client-error";
import { call, route } from "./http";

export interface Common {
  project: string;
  json?: boolean;
}

export interface FeatureFlags extends Common {
  feature?: string;
  branch?: string;
}

/** A feature or a heist: its address under `/api/v1`, its name, and what to say if it is not there. */
export interface Subject {
  path: string;
  name: string;
  missing: string;
}

export const noProject = (project: string) =>
  `There is no project "${project}" for this token. Check --project, and that the token is that project's.`;

const lacks = (project: string, what: string) =>
  `This token finds no ${what} in a project "${project}". Check both names: "sekisho status" lists them.`;

async function featureOfBranch({ project, branch: given }: FeatureFlags): Promise<string> {
  const branch = given ?? currentBranch() ?? misused("No branch is checked out here. Give --feature or --branch.");
  const path = route`/projects/${project}/branch-feature`;
  return (await call(path, z.object({ feature: z.string() }), { query: { branch }, missing: noProject(project) }))
    .feature;
}

/** The feature that was named, or else the branch's. */
export async function featureOf(flags: FeatureFlags): Promise<Subject> {
  const slug = flags.feature?.replace(/^#/, "") ?? (await featureOfBranch(flags));
  const path = route`/projects/${flags.project}/features/${slug}`;
  return { path, name: `#${slug}`, missing: lacks(flags.project, `feature #${slug}`) };
}

export function heistOf(project: string, slug: string): Subject {
  const name = `heist ${slug}`;
  return { path: route`/projects/${project}/heists/${slug}`, name, missing: lacks(project, name) };
}

export const subjectOf = async (flags: FeatureFlags & { heist?: string }) =>
  flags.heist === undefined ? featureOf(flags) : heistOf(flags.project, flags.heist);
