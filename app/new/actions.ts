"use server";

import { actionResult, RUN_HERE } from "@/app/act";
import { languageFrom } from "@/components/people/language-field";
import { attachmentFrom } from "@/components/repositories/attachment-from";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import { sessionCaller } from "@/lib/auth/session";
import { startHeist } from "@/lib/operations/home/start-heist";
import { startInNewProject } from "@/lib/operations/home/start-in-new-project";

/** Gives the address of the new heist's first page. */
export async function startHeistAction(adopt: boolean, form: FormData): Promise<ActionResult<string>> {
  // A browser sends a text box's lines with carriage returns.
  const text = (name: string) => formText(form, name).replaceAll("\r\n", "\n");
  const repository = text("location").trim() ? attachmentFrom(form) : undefined;
  const heist = { objective: text("objective"), dossier: text("dossier") || undefined, adopt, repository };
  const pageOf = (project: string, slug: string) => `/p/${project}/h/${slug}${adopt ? "/features" : ""}`;

  const caller = await sessionCaller();
  const project = text("project");
  const newProject = {
    projectName: text("projectName"),
    language: languageFrom(form) ?? "en",
    timeZone: text("timeZone"),
    workingAlone: text("workingAlone") === "yes" || undefined,
  };
  const started = project
    ? await startHeist(caller, { ...heist, project }, RUN_HERE)
    : await startInNewProject(caller, { ...heist, ...newProject }, RUN_HERE);
  return started.ok ? { ok: true, value: pageOf(started.value.project, started.value.slug) } : actionResult(started);
}
