import { readRegister } from "@/lib/operations/register/read-register";
import { readPolicy, setPolicy } from "@/lib/operations/tolerance/policy";
import { secondDecision } from "@/lib/operations/tolerance/second-decision";
import type { Route } from "../route";

export const REGISTER_ROUTES: Route[] = [
  { method: "GET", path: "/projects/{project}/register", operation: readRegister },
  { method: "GET", path: "/projects/{project}/policy", operation: readPolicy },
  { method: "PATCH", path: "/projects/{project}/policy", operation: setPolicy },
  { method: "POST", path: "/findings/{findingId}/second-decision", operation: secondDecision, status: 201 },
];
