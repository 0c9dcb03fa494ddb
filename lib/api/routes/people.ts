import { createInvitation } from "@/lib/operations/invitations/create-invitation";
import { listInvitations } from "@/lib/operations/invitations/list-invitations";
import { withdrawInvitation } from "@/lib/operations/invitations/withdraw-invitation";
import { addMember } from "@/lib/operations/projects/add-member";
import { changeRoles } from "@/lib/operations/projects/change-roles";
import { createProject } from "@/lib/operations/projects/create-project";
import { createToken } from "@/lib/operations/projects/create-token";
import { listMembers } from "@/lib/operations/projects/list-members";
import { listProjects } from "@/lib/operations/projects/list-projects";
import { listTokens } from "@/lib/operations/projects/list-tokens";
import { readProject } from "@/lib/operations/projects/read-project";
import { readProjectConstitution } from "@/lib/operations/projects/read-project-constitution";
import { removeMember } from "@/lib/operations/projects/remove-member";
import { revokeToken } from "@/lib/operations/projects/revoke-token";
import { setConstitution } from "@/lib/operations/projects/set-constitution";
import { setWorkingAlone } from "@/lib/operations/projects/set-working-alone";
import { updateProject } from "@/lib/operations/projects/update-project";
import type { Route } from "../route";

const P = "/projects/{project}";

export const PEOPLE_ROUTES: Route[] = [
  { method: "GET", path: "/projects", operation: listProjects },
  { method: "POST", path: "/projects", operation: createProject, status: 201 },
  { method: "GET", path: P, operation: readProject },
  { method: "PATCH", path: P, operation: updateProject },
  { method: "POST", path: `${P}/working-alone`, operation: setWorkingAlone },
  { method: "GET", path: `${P}/constitution`, operation: readProjectConstitution },
  { method: "POST", path: `${P}/constitution`, operation: setConstitution },
  { method: "GET", path: `${P}/members`, operation: listMembers },
  { method: "POST", path: `${P}/members`, operation: addMember, status: 201 },
  { method: "PATCH", path: `${P}/members/{userId}`, operation: changeRoles },
  { method: "DELETE", path: `${P}/members/{userId}`, operation: removeMember },
  { method: "GET", path: `${P}/invitations`, operation: listInvitations },
  { method: "POST", path: `${P}/invitations`, operation: createInvitation, status: 201 },
  { method: "DELETE", path: `${P}/invitations/{id}`, operation: withdrawInvitation },
  { method: "GET", path: `${P}/tokens`, operation: listTokens },
  { method: "POST", path: `${P}/tokens`, operation: createToken, status: 201 },
  { method: "DELETE", path: `${P}/tokens/{id}`, operation: revokeToken },
];
