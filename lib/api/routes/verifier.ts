import { readCheckSettings, setCheckSettings } from "@/lib/operations/verifier/check-settings";
import { readCheck } from "@/lib/operations/verifier/read-check";
import { startCheck } from "@/lib/operations/verifier/start-check";
import type { Route } from "../route";

const SETTINGS = "/projects/{project}/checking";
const CHECK = "/projects/{project}/features/{feature}/gates/{gate}/check";

export const VERIFIER_ROUTES: Route[] = [
  { method: "GET", path: SETTINGS, operation: readCheckSettings },
  { method: "PATCH", path: SETTINGS, operation: setCheckSettings },
  { method: "GET", path: CHECK, operation: readCheck },
  { method: "POST", path: CHECK, operation: startCheck, status: 201 },
];
