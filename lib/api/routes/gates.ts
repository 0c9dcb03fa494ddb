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
