"use server";

import { redirect } from "next/navigation";
import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import { formText } from "@/components/ui/form-text";
import type { AuditOutput } from "@/lib/domain/audit/result";
import { openAudit } from "@/lib/operations/audit/open-audit";
import { readAuditFile } from "@/lib/operations/audit/read-audit-file";
import { recordAudit } from "@/lib/operations/audit/record-audit";
import { setFeatureBranch } from "@/lib/operations/audit/set-feature-branch";

type Feature = { project: string; feature: string };
type Audit = Feature & { audit: string };

export async function openAuditAction({ project, feature }: Feature, form: FormData) {
  const result = await act(openAudit, { project, feature, whole: form.has("whole") });
  return result.ok ? redirect(`/p/${project}/f/${feature}/audits/${result.value.number}`) : result;
}

export async function setBranchAction(place: Feature & { repository: string }, form: FormData) {
  const fields = { branch: formText(form, "branch"), base: formText(form, "base") };
  return refreshed(await act(setFeatureBranch, { ...place, ...fields }));
}

export async function readAuditFileAction(address: Audit, path: string) {
  return act(readAuditFile, { ...address, path });
}

export async function recordAuditAction(address: Audit, output: AuditOutput) {
  return refreshed(await act(recordAudit, { ...output, ...address }));
}
