import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { markGates } from "@/lib/operations/gates/mark-gates";
import { readFeature } from "@/lib/operations/gates/read-feature";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { viewGates } from "@/lib/operations/gates/view-gates";
import type { Route } from "../route";

const FEATURE = "/projects/{project}/features/{feature}";
const GATE = `${FEATURE}/gates/{gate}`;

export const GATE_ROUTES: Route[] = [
  { method: "GET", path: "/projects/{project}/heists/{heist}/gates", operation: viewGates },
  { method: "GET", path: FEATURE, operation: readFeature },
  { method: "POST", path: `${GATE}/submission`, operation: submitGates, status: 201 },
  { method: "POST", path: `${GATE}/verdict`, operation: giveVerdict, status: 201 },
  { method: "POST", path: `${GATE}/not-applicable`, operation: markGates, status: 201 },
];
