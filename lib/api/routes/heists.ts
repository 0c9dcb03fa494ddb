import { cancelErrand } from "@/lib/operations/errands/cancel-errand";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { handOverHeist } from "@/lib/operations/heists/hand-over-heist";
import { listHeists } from "@/lib/operations/heists/list-heists";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { restateHeist } from "@/lib/operations/heists/restate-heist";
import { abandonHeist, settleIdea, tableHeist, takeUpHeist } from "@/lib/operations/heists/steer-heist";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { askColleague } from "@/lib/operations/questions/ask-colleague";
import { explainQuestion } from "@/lib/operations/questions/explain-question";
import { giveAdvice } from "@/lib/operations/questions/give-advice";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { reviseAnswer } from "@/lib/operations/questions/revise-answer";
import { listRuns, readRun } from "@/lib/operations/runs/read-run";
import { setBudget } from "@/lib/operations/runs/set-budget";
import { cancelRun, retryRun, skipJudgement } from "@/lib/operations/runs/steer-run";
import type { Route } from "../route";

const P = "/projects/{project}";
const H = `${P}/heists/{heist}`;

export const HEIST_ROUTES: Route[] = [
  { method: "GET", path: `${P}/heists`, operation: listHeists },
  { method: "POST", path: `${P}/heists`, operation: createHeist, status: 201 },
  { method: "GET", path: H, operation: readHeist },
  { method: "GET", path: `${H}/question`, operation: readQuestion },
  { method: "POST", path: `${H}/restate`, operation: restateHeist },
  { method: "POST", path: `${H}/settle-idea`, operation: settleIdea },
  { method: "POST", path: `${H}/table`, operation: tableHeist },
  { method: "POST", path: `${H}/take-up`, operation: takeUpHeist },
  { method: "POST", path: `${H}/abandon`, operation: abandonHeist },
  { method: "POST", path: `${H}/handover`, operation: handOverHeist },
  { method: "POST", path: "/questions/{questionId}/answer", operation: answerQuestion },
  { method: "POST", path: "/questions/{questionId}/revision", operation: reviseAnswer },
  { method: "POST", path: "/questions/{questionId}/explanation", operation: explainQuestion },
  { method: "POST", path: "/questions/{questionId}/advice-request", operation: askColleague },
  { method: "POST", path: "/questions/{questionId}/advice", operation: giveAdvice },
  { method: "POST", path: `${H}/budget`, operation: setBudget },
  { method: "GET", path: `${H}/runs`, operation: listRuns },
  { method: "GET", path: "/runs/{runId}", operation: readRun },
  { method: "POST", path: "/runs/{runId}/cancel", operation: cancelRun },
  { method: "POST", path: "/errands/{runId}/cancel", operation: cancelErrand },
  { method: "POST", path: "/runs/{runId}/retry", operation: retryRun },
  { method: "POST", path: "/runs/{runId}/skip-judgement", operation: skipJudgement },
];
