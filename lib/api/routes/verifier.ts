import { readCheckSettings, setCheckSettings } from "@/lib/operations/verifier/check-settings";
import { readCheck } from "@/lib/operations/verifier/read-check";
import { startCheck } from "@/lib/operations/verifier/start-check";
import type { Route } from "../route";

const SETTINGS = "/projects/{project}/checking";
const CHECK = "/projects/{project}/features/{feature}/gates/{gate}/check";

export const VERIFIER_ROUTES: Route[] = [
  {
    id: "readCheckSettings",
    summary: "Read the settings for checking gates",
    method: "GET",
    path: SETTINGS,
    operation: readCheckSettings,
  },
  {
    id: "setCheckSettings",
    summary: "Change the settings for checking gates",
    method: "PATCH",
    path: SETTINGS,
    operation: setCheckSettings,
  },
  {
    id: "readCheck",
    summary: "Read how the verifier's check of a gate stands",
    method: "GET",
    path: CHECK,
    operation: readCheck,
  },
  {
    id: "startCheck",
    summary: "Send the verifier to a gate",
    method: "POST",
    path: CHECK,
    operation: startCheck,
    status: 201,
  },
];
