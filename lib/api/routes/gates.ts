import { findBranchFeature } from "@/lib/operations/clearance/find-branch-feature";
import { readFeatureClearance } from "@/lib/operations/clearance/read-feature-clearance";
import { readHeistClearance } from "@/lib/operations/clearance/read-heist-clearance";
import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { markGates } from "@/lib/operations/gates/mark-gates";
import { readFeature } from "@/lib/operations/gates/read-feature";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { viewGates } from "@/lib/operations/gates/view-gates";
import type { Route } from "../route";

const FEATURE = "/projects/{project}/features/{feature}";
const GATE = `${FEATURE}/gates/{gate}`;

export const GATE_ROUTES: Route[] = [
  {
    id: "readGates",
    summary: "Read a heist's gate matrix",
    method: "GET",
    path: "/projects/{project}/heists/{heist}/gates",
    operation: viewGates,
  },
  {
    id: "readFeature",
    summary: "Read a feature and the state of its gates",
    method: "GET",
    path: FEATURE,
    operation: readFeature,
  },
  {
    id: "findBranchFeature",
    summary: "Find the one feature that is built on a branch",
    method: "GET",
    path: "/projects/{project}/branch-feature",
    operation: findBranchFeature,
  },
  {
    id: "readFeatureClearance",
    summary: "Ask whether a feature may ship",
    method: "GET",
    path: `${FEATURE}/clearance`,
    operation: readFeatureClearance,
  },
  {
    id: "readHeistClearance",
    summary: "Ask whether a heist may ship",
    method: "GET",
    path: "/projects/{project}/heists/{heist}/clearance",
    operation: readHeistClearance,
  },
  {
    id: "submitGates",
    summary: "Hand in a gate for checking",
    method: "POST",
    path: `${GATE}/submission`,
    operation: submitGates,
    status: 201,
  },
  {
    id: "giveVerdict",
    summary: "Judge a gate as met or not met",
    method: "POST",
    path: `${GATE}/verdict`,
    operation: giveVerdict,
    status: 201,
  },
  {
    id: "markGates",
    summary: "Mark a gate as not applicable, or take the mark back",
    method: "POST",
    path: `${GATE}/not-applicable`,
    operation: markGates,
    status: 201,
  },
];
