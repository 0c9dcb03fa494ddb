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
import { searchProject } from "@/lib/operations/search/search-project";
import type { Route } from "../route";

const P = "/projects/{project}";

export const PEOPLE_ROUTES: Route[] = [
  { id: "listProjects", summary: "List your projects", method: "GET", path: "/projects", operation: listProjects },
  {
    id: "createProject",
    summary: "Create a project",
    method: "POST",
    path: "/projects",
    operation: createProject,
    status: 201,
  },
  { id: "readProject", summary: "Read a project", method: "GET", path: P, operation: readProject },
  { id: "updateProject", summary: "Change a project's settings", method: "PATCH", path: P, operation: updateProject },
  {
    id: "setWorkingAlone",
    summary: "Set whether one person may fill both sides of a check",
    method: "POST",
    path: `${P}/working-alone`,
    operation: setWorkingAlone,
  },
  {
    id: "readConstitution",
    summary: "Read the project's constitution",
    method: "GET",
    path: `${P}/constitution`,
    operation: readProjectConstitution,
  },
  {
    id: "setConstitution",
    summary: "Replace the project's constitution",
    method: "POST",
    path: `${P}/constitution`,
    operation: setConstitution,
  },
  { id: "listMembers", summary: "List members", method: "GET", path: `${P}/members`, operation: listMembers },
  {
    id: "addMember",
    summary: "Add an existing account as a member",
    method: "POST",
    path: `${P}/members`,
    operation: addMember,
    status: 201,
  },
  {
    id: "changeRoles",
    summary: "Change a member's roles",
    method: "PATCH",
    path: `${P}/members/{userId}`,
    operation: changeRoles,
  },
  {
    id: "removeMember",
    summary: "Remove a member",
    method: "DELETE",
    path: `${P}/members/{userId}`,
    operation: removeMember,
  },
  {
    id: "listInvitations",
    summary: "List the invitations that can still be taken",
    method: "GET",
    path: `${P}/invitations`,
    operation: listInvitations,
  },
  {
    id: "createInvitation",
    summary: "Create an invitation, which is shown once",
    method: "POST",
    path: `${P}/invitations`,
    operation: createInvitation,
    status: 201,
  },
  {
    id: "withdrawInvitation",
    summary: "Withdraw an invitation",
    method: "DELETE",
    path: `${P}/invitations/{id}`,
    operation: withdrawInvitation,
  },
  { id: "listTokens", summary: "List tokens", method: "GET", path: `${P}/tokens`, operation: listTokens },
  {
    id: "createToken",
    summary: "Create a token, which is shown once",
    method: "POST",
    path: `${P}/tokens`,
    operation: createToken,
    status: 201,
  },
  { id: "revokeToken", summary: "Revoke a token", method: "DELETE", path: `${P}/tokens/{id}`, operation: revokeToken },
  {
    id: "searchProject",
    summary: "Search a project, for the newest five records of each kind",
    method: "GET",
    path: `${P}/search`,
    operation: searchProject,
  },
];
