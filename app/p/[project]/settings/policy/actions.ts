"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import { formText } from "@/components/ui/form-text";
import { SEVERITIES } from "@/lib/domain/severity";
import { bySeverity, DECIDING_ROLES } from "@/lib/domain/tolerance/policy";
import { setPolicy } from "@/lib/operations/tolerance/policy";

export async function savePolicyAction(project: string, form: FormData) {
  const policy = {
    deciders: DECIDING_ROLES.filter((role) => form.getAll("deciders").includes(role)),
    // The box for critical is disabled, so the browser does not send it.
    twoPeople: SEVERITIES.filter((one) => one === "critical" || form.getAll("twoPeople").includes(one)),
    longestDays: bySeverity((severity) => Number(formText(form, `longestDays.${severity}`))),
  };
  return refreshed(await act(setPolicy, { project, ...policy }));
}
