import { askDrafter, dropAmendment, editContract } from "@/lib/operations/contract/change-contract";
import { exportContract, readContract } from "@/lib/operations/contract/read-contract";
import { markdownDownload } from "../download";
import type { Route } from "../route";

const C = "/projects/{project}/heists/{heist}/contract";

export const CONTRACT_ROUTES: Route[] = [
  { id: "readContract", summary: "Read a heist's contract", method: "GET", path: C, operation: readContract },
  {
    id: "editContract",
    summary: "Replace the terms of a contract's newest text",
    method: "POST",
    path: `${C}/edit`,
    operation: editContract,
  },
  {
    id: "askDrafter",
    summary: "Ask the drafter to change a contract",
    method: "POST",
    path: `${C}/request`,
    operation: askDrafter,
  },
  {
    id: "dropAmendment",
    summary: "Drop an amendment that is not signed",
    method: "POST",
    path: `${C}/drop-amendment`,
    operation: dropAmendment,
  },
  {
    id: "exportContract",
    summary: "Download a contract",
    method: "GET",
    path: `${C}.md`,
    ...markdownDownload(exportContract),
  },
];
