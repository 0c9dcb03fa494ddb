"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { act } from "@/app/act";
import { actInDialog } from "@/app/act-in-dialog";
import { agentConnection } from "@/app/agent-connection";
import { ciSnippet } from "@/app/ci-snippet";
import { refreshed } from "@/app/refreshed";
import { languageFrom } from "@/components/people/language-field";
import { rolesFrom } from "@/components/people/roles-field";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { ShownOnce } from "@/components/ui/shown-fields";
import { linkOrigin } from "@/lib/auth/origin";
import { sessionAccount } from "@/lib/auth/session";
import { SCOPES } from "@/lib/domain/access";
import { daysFrom } from "@/lib/domain/days";
import { INVITATION_DAYS } from "@/lib/domain/people/invitation";
import { TOKEN_DAYS } from "@/lib/domain/people/token-terms";
import { createInvitation } from "@/lib/operations/invitations/create-invitation";
import { withdrawInvitation } from "@/lib/operations/invitations/withdraw-invitation";
import { addMember } from "@/lib/operations/projects/add-member";
import { changeRoles } from "@/lib/operations/projects/change-roles";
import { createToken } from "@/lib/operations/projects/create-token";
import { removeMember } from "@/lib/operations/projects/remove-member";
import { revokeToken } from "@/lib/operations/projects/revoke-token";
import { setConstitution } from "@/lib/operations/projects/set-constitution";
import { setWorkingAlone } from "@/lib/operations/projects/set-working-alone";
import { updateProject } from "@/lib/operations/projects/update-project";

export async function inviteAction(project: string, form: FormData): Promise<ActionResult<ShownOnce>> {
  const result = await act(createInvitation, {
    project,
    roles: rolesFrom(form),
    language: languageFrom(form),
    email: formText(form, "email").trim() || undefined,
    heist: formText(form, "heist") || undefined,
  });
  if (!result.ok) return result;
  const t = await getTranslations("settings.invitations");
  const value = linkOrigin(await headers()) + result.value.path;
  return refreshed({ ok: true, value: [{ label: t("link"), value, hint: t("linkHint", { days: INVITATION_DAYS }) }] });
}

export async function withdrawInvitationAction(project: string, id: string) {
  return actInDialog(withdrawInvitation, { project, id });
}

export async function addMemberAction(project: string, form: FormData) {
  return actInDialog(addMember, { project, email: formText(form, "email"), roles: rolesFrom(form) });
}

export async function changeRolesAction(project: string, userId: string, form: FormData) {
  return actInDialog(changeRoles, { project, userId, roles: rolesFrom(form) });
}

export async function removeMemberAction(project: string, userId: string) {
  const result = await actInDialog(removeMember, { project, userId });
  return result.ok && userId === (await sessionAccount())?.id ? redirect("/") : result;
}

export async function createTokenAction(project: string, form: FormData): Promise<ActionResult<ShownOnce>> {
  const chosen = form.get("scope");
  const ci = chosen === "ci";
  const scope = ci ? "check" : (SCOPES.find((known) => known === chosen) ?? "read");
  const days = TOKEN_DAYS.find((known) => String(known) === form.get("expiresAt"));
  const expiresAt = days && daysFrom(new Date(), days).toISOString();
  const result = await act(createToken, { project, name: formText(form, "name"), scope, ci, expiresAt });
  if (!result.ok) return result;
  const t = await getTranslations("settings.tokens");
  const { token } = result.value;
  const address = `${linkOrigin(await headers())}/api/v1/projects/${project}/board`;
  const value = [
    { label: t("token"), value: token, hint: t("tokenHint") },
    { label: t("example"), value: `curl -H "Authorization: Bearer ${token}" ${address}` },
    ...(ci ? [] : [await agentConnection(project, scope, token)]),
  ];
  if (scope === "check") value.push(await ciSnippet(project));
  return refreshed({ ok: true, value });
}

export async function revokeTokenAction(project: string, id: string) {
  return actInDialog(revokeToken, { project, id });
}

export async function saveConstitutionAction(project: string, constitution: string) {
  return refreshed(await act(setConstitution, { project, constitution }));
}

export async function saveProjectAction(project: string, form: FormData) {
  const changes = { name: formText(form, "name"), language: languageFrom(form), timeZone: formText(form, "timeZone") };
  return refreshed(await act(updateProject, { project, ...changes }));
}

export async function setWorkingAloneAction(project: string, workingAlone: boolean) {
  return actInDialog(setWorkingAlone, { project, workingAlone });
}
