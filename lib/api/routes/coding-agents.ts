import { openSnapshot, readSnapshot } from "@/lib/operations/gates/checked-snapshot";
import { listWork } from "@/lib/operations/gates/list-work";
import { acknowledgeAnswers, askOutside, listOutsideQuestions } from "@/lib/operations/questions/outside-questions";
import type { Route } from "../route";

const P = "/projects/{project}";

export const CODING_AGENT_ROUTES: Route[] = [
  {
    id: "listWork",
    summary: "List what each unfinished feature waits for",
    method: "GET",
    path: `${P}/work`,
    operation: listWork,
  },
  {
    id: "askDon",
    summary: "Put one question in the Don's queue",
    method: "POST",
    path: `${P}/heists/{heist}/questions`,
    operation: askOutside,
    status: 201,
  },
  {
    id: "listMyQuestions",
    summary: "List this token's questions and their answers",
    method: "GET",
    path: `${P}/my-questions`,
    operation: listOutsideQuestions,
  },
  {
    id: "acknowledgeAnswers",
    summary: "Say that these answers were received",
    method: "POST",
    path: `${P}/my-questions/acknowledgement`,
    operation: acknowledgeAnswers,
  },
  {
    id: "openSnapshot",
    summary: "Fetch a feature's code for a checker",
    method: "POST",
    path: `${P}/features/{feature}/snapshot`,
    operation: openSnapshot,
  },
  {
    id: "readSnapshot",
    summary: "List, read or search the files of a snapshot",
    method: "POST",
    path: `${P}/snapshot-tools/{tool}`,
    operation: readSnapshot,
  },
];
