"use server";

import { act, actionResult } from "@/app/act";
import { languageFrom } from "@/components/people/language-field";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import { sessionCaller } from "@/lib/auth/session";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { startInNewProject } from "@/lib/operations/home/start-in-new-project";

/** Gives the address of the new heist's first page. */
export async function startHeistAction(adopt: boolean, form: FormData): Promise<ActionResult<string>> {
  // A browser sends a text box's lines with carriage returns.
  const text = (name: string) => formText(form, name).replaceAll("\r\n", "\n");
  const heist = { objective: text("objective"), dossier: text("dossier") || undefined, adopt };
  const pageOf = (project: string, slug: string) => `/p/${project}/h/${slug}${adopt ? "/features" : ""}`;

  const project = text("project");
  if (project) {
    const started = await act(createHeist, { project, ...heist });
    return started.ok ? { ok: true, value: pageOf(project, started.value.slug) } : started;
  }
  const started = await startInNewProject(await sessionCaller(), {
    ...heist,
    projectName: text("projectName"),
    language: languageFrom(form) ?? "en",
    timeZone: text("timeZone"),
    workingAlone: text("workingAlone") === "yes" || undefined,
  });
  return started.ok ? { ok: true, value: pageOf(started.value.project, started.value.slug) } : actionResult(started);
}
