import { readRegister } from "@/lib/operations/register/read-register";
import { readPolicy, setPolicy } from "@/lib/operations/tolerance/policy";
import { readToleranceRequest } from "@/lib/operations/tolerance/read-tolerance-request";
import { secondDecision } from "@/lib/operations/tolerance/second-decision";
import { takeNextRequest } from "@/lib/operations/tolerance/take-next-request";
import { registerDownload } from "../register-download";
import type { Route } from "../route";

export const REGISTER_ROUTES: Route[] = [
  {
    id: "listTolerances",
    summary: "List tolerances, the newest first",
    method: "GET",
    path: "/projects/{project}/register",
    operation: readRegister,
  },
  {
    id: "readPolicy",
    summary: "Read the tolerance policy",
    method: "GET",
    path: "/projects/{project}/policy",
    operation: readPolicy,
  },
  {
    id: "setPolicy",
    summary: "Change the tolerance policy",
    method: "PATCH",
    path: "/projects/{project}/policy",
    operation: setPolicy,
  },
  {
    id: "giveSecondDecision",
    summary: "Agree to or refuse what a first person decided",
    method: "POST",
    path: "/findings/{findingId}/second-decision",
    operation: secondDecision,
    status: 201,
  },
  {
    id: "readToleranceRequest",
    summary: "Read the tolerance request that waits for you",
    method: "GET",
    path: "/projects/{project}/tolerance-request",
    operation: readToleranceRequest,
  },
  {
    id: "takeNextRequest",
    summary: "Be asked the next tolerance request, past one that waits for someone else",
    method: "POST",
    path: "/projects/{project}/heists/{heist}/next-tolerance-request",
    operation: takeNextRequest,
  },
  {
    id: "exportRegisterCsv",
    summary: "Download the register as CSV",
    method: "GET",
    path: "/projects/{project}/register.csv",
    ...registerDownload("csv"),
  },
  {
    id: "exportRegisterJson",
    summary: "Download the register as JSON",
    method: "GET",
    path: "/projects/{project}/register.json",
    ...registerDownload("json"),
  },
  {
    id: "exportRegisterSarif",
    summary: "Download the register as SARIF",
    method: "GET",
    path: "/projects/{project}/register.sarif",
    ...registerDownload("sarif"),
  },
];
