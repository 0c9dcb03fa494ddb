"use server";

import { act, actionResult, RUN_HERE } from "@/app/act";
import { languageFrom } from "@/components/people/language-field";
import { attachmentFrom } from "@/components/repositories/attachment-from";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import { sessionCaller } from "@/lib/auth/session";
import { TimeZone } from "@/lib/domain/people/time-zone";
import { startHeist } from "@/lib/operations/home/start-heist";
import { startInNewProject } from "@/lib/operations/home/start-in-new-project";
import { createProject } from "@/lib/operations/projects/create-project";

const newProject = (form: FormData) => ({
  projectName: formText(form, "projectName"),
  language: languageFrom(form) ?? "en",
  timeZone: formText(form, "timeZone"),
  workingAlone: formText(form, "workingAlone") === "yes" || undefined,
});

/** For an import, which makes the heists itself. */
export async function createProjectAction(form: FormData) {
  const { projectName: name, timeZone, ...facts } = newProject(form);
  return act(createProject, { ...facts, name, timeZone: TimeZone.safeParse(timeZone).data });
}

/** Gives the address of the new heist's first page. */
export async function startHeistAction(adopt: boolean, form: FormData): Promise<ActionResult<string>> {
  // A browser sends a text box's lines with carriage returns.
  const text = (name: string) => formText(form, name).replaceAll("\r\n", "\n");
  const repository = text("location").trim() ? attachmentFrom(form) : undefined;
  const heist = { objective: text("objective"), dossier: text("dossier") || undefined, adopt, repository };
  const pageOf = (project: string, slug: string) => `/p/${project}/h/${slug}${adopt ? "/features" : ""}`;

  const caller = await sessionCaller();
  const project = text("project");
  const started = project
    ? await startHeist(caller, { ...heist, project }, RUN_HERE)
    : await startInNewProject(caller, { ...heist, ...newProject(form) }, RUN_HERE);
  return started.ok ? { ok: true, value: pageOf(started.value.project, started.value.slug) } : actionResult(started);
}
