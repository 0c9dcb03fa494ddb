import { askDrafter, dropAmendment, editContract } from "@/lib/operations/contract/change-contract";
import { readContract } from "@/lib/operations/contract/read-contract";
import type { Route } from "../route";

const C = "/projects/{project}/heists/{heist}/contract";

export const CONTRACT_ROUTES: Route[] = [
  { method: "GET", path: C, operation: readContract },
  { method: "POST", path: `${C}/edit`, operation: editContract },
  { method: "POST", path: `${C}/request`, operation: askDrafter },
  { method: "POST", path: `${C}/drop-amendment`, operation: dropAmendment },
];
