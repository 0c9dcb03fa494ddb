import { allowPlace, disallowPlace, listAllowedPlaces } from "@/lib/operations/repositories/allowed-places";
import { attachRepository } from "@/lib/operations/repositories/attach-repository";
import { checkRepository } from "@/lib/operations/repositories/check-repository";
import { detachRepository } from "@/lib/operations/repositories/detach-repository";
import { listRepositories } from "@/lib/operations/repositories/list-repositories";
import type { Route } from "../route";

const R = "/projects/{project}/repositories";

export const REPOSITORY_ROUTES: Route[] = [
  { method: "GET", path: "/allowed-places", operation: listAllowedPlaces },
  { method: "POST", path: "/allowed-places", operation: allowPlace, status: 201 },
  { method: "DELETE", path: "/allowed-places/{id}", operation: disallowPlace },
  { method: "GET", path: R, operation: listRepositories },
  { method: "POST", path: R, operation: attachRepository, status: 201 },
  { method: "POST", path: `${R}/{name}/check`, operation: checkRepository },
  { method: "DELETE", path: `${R}/{name}`, operation: detachRepository },
];
