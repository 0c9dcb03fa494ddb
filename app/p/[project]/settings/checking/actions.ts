"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import { formText } from "@/components/ui/form-text";
import { setCheckSettings } from "@/lib/operations/verifier/check-settings";

export async function saveCheckingAction(project: string, form: FormData) {
  const lines = (name: string) =>
    formText(form, name)
      .split(/[\r\n]/)
      .filter((line) => line.trim() !== "");
  const lists = { frontendPaths: lines("frontendPaths"), docsPaths: lines("docsPaths") };
  return refreshed(await act(setCheckSettings, { project, checksByItself: form.has("checksByItself"), ...lists }));
}
