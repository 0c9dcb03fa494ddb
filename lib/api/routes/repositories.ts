import { allowPlace, disallowPlace, listAllowedPlaces } from "@/lib/operations/repositories/allowed-places";
import { attachRepository } from "@/lib/operations/repositories/attach-repository";
import { checkRepository } from "@/lib/operations/repositories/check-repository";
import { detachRepository } from "@/lib/operations/repositories/detach-repository";
import { listRepositories } from "@/lib/operations/repositories/list-repositories";
import type { Route } from "../route";

const R = "/projects/{project}/repositories";

export const REPOSITORY_ROUTES: Route[] = [
  {
    id: "listAllowedPlaces",
    summary: "List where repositories may come from",
    method: "GET",
    path: "/allowed-places",
    operation: listAllowedPlaces,
  },
  {
    id: "allowPlace",
    summary: "Allow a folder or a host for repositories",
    method: "POST",
    path: "/allowed-places",
    operation: allowPlace,
    status: 201,
  },
  {
    id: "disallowPlace",
    summary: "Stop allowing a folder or a host",
    method: "DELETE",
    path: "/allowed-places/{id}",
    operation: disallowPlace,
  },
  {
    id: "listRepositories",
    summary: "List the attached repositories",
    method: "GET",
    path: R,
    operation: listRepositories,
  },
  {
    id: "attachRepository",
    summary: "Attach a repository",
    method: "POST",
    path: R,
    operation: attachRepository,
    status: 201,
  },
  {
    id: "checkRepository",
    summary: "Fetch a repository again, perhaps with another branch or credential",
    method: "POST",
    path: `${R}/{name}/check`,
    operation: checkRepository,
  },
  {
    id: "detachRepository",
    summary: "Detach a repository",
    method: "DELETE",
    path: `${R}/{name}`,
    operation: detachRepository,
  },
];
