import { cancelErrand } from "@/lib/operations/errands/cancel-errand";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { exportConclusions } from "@/lib/operations/heists/export-conclusions";
import { handOverHeist } from "@/lib/operations/heists/hand-over-heist";
import { listHeists } from "@/lib/operations/heists/list-heists";
import { readConversation } from "@/lib/operations/heists/read-conversation";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { readHeistDossier } from "@/lib/operations/heists/read-heist-dossier";
import { readSource } from "@/lib/operations/heists/read-source";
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
import { markdownDownload } from "../download";
import type { Route } from "../route";

const P = "/projects/{project}";
const H = `${P}/heists/{heist}`;

export const HEIST_ROUTES: Route[] = [
  {
    id: "listHeists",
    summary: "List heists, the newest first",
    method: "GET",
    path: `${P}/heists`,
    operation: listHeists,
  },
  {
    id: "createHeist",
    summary: "Start a heist",
    method: "POST",
    path: `${P}/heists`,
    operation: createHeist,
    status: 201,
  },
  {
    id: "readHeist",
    summary: "Read a heist, its runs and its conclusions",
    method: "GET",
    path: H,
    operation: readHeist,
  },
  {
    id: "readQuestion",
    summary: "Read the question that waits in a heist",
    method: "GET",
    path: `${H}/question`,
    operation: readQuestion,
  },
  {
    id: "restateHeist",
    summary: "Edit a heist's objective and dossier",
    method: "POST",
    path: `${H}/restate`,
    operation: restateHeist,
  },
  {
    id: "settleIdea",
    summary: "Settle the idea as it stands",
    method: "POST",
    path: `${H}/settle-idea`,
    operation: settleIdea,
  },
  { id: "tableHeist", summary: "Table a heist", method: "POST", path: `${H}/table`, operation: tableHeist },
  {
    id: "takeUpHeist",
    summary: "Take up a tabled heist",
    method: "POST",
    path: `${H}/take-up`,
    operation: takeUpHeist,
  },
  { id: "abandonHeist", summary: "Abandon a heist", method: "POST", path: `${H}/abandon`, operation: abandonHeist },
  { id: "handOverHeist", summary: "Name another Don", method: "POST", path: `${H}/handover`, operation: handOverHeist },
  {
    id: "answerQuestion",
    summary: "Answer a question",
    method: "POST",
    path: "/questions/{questionId}/answer",
    operation: answerQuestion,
  },
  {
    id: "reviseAnswer",
    summary: "Revise an earlier answer",
    method: "POST",
    path: "/questions/{questionId}/revision",
    operation: reviseAnswer,
  },
  {
    id: "explainQuestion",
    summary: "Ask for a question to be explained",
    method: "POST",
    path: "/questions/{questionId}/explanation",
    operation: explainQuestion,
  },
  {
    id: "askColleague",
    summary: "Ask a colleague for advice on a question",
    method: "POST",
    path: "/questions/{questionId}/advice-request",
    operation: askColleague,
  },
  {
    id: "giveAdvice",
    summary: "Give the advice that the Don asked for",
    method: "POST",
    path: "/questions/{questionId}/advice",
    operation: giveAdvice,
  },
  { id: "setBudget", summary: "Set a heist's token budget", method: "POST", path: `${H}/budget`, operation: setBudget },
  {
    id: "listRuns",
    summary: "List a heist's agent runs, the newest first",
    method: "GET",
    path: `${H}/runs`,
    operation: listRuns,
  },
  {
    id: "readRun",
    summary: "Read an agent run and its attempts",
    method: "GET",
    path: "/runs/{runId}",
    operation: readRun,
  },
  {
    id: "cancelRun",
    summary: "Cancel a run in a heist's course",
    method: "POST",
    path: "/runs/{runId}/cancel",
    operation: cancelRun,
  },
  {
    id: "cancelErrand",
    summary: "Cancel a run beside a heist's course, such as a check",
    method: "POST",
    path: "/errands/{runId}/cancel",
    operation: cancelErrand,
  },
  { id: "retryRun", summary: "Retry a stalled run", method: "POST", path: "/runs/{runId}/retry", operation: retryRun },
  {
    id: "skipJudgement",
    summary: "Go on without a stalled judgement",
    method: "POST",
    path: "/runs/{runId}/skip-judgement",
    operation: skipJudgement,
  },
  {
    id: "readConversation",
    summary: "Read a heist's whole conversation",
    method: "GET",
    path: `${H}/conversation`,
    operation: readConversation,
  },
  {
    id: "readDossier",
    summary: "Read a heist's dossier",
    method: "GET",
    path: `${H}/dossier`,
    operation: readHeistDossier,
  },
  {
    id: "readSource",
    summary: "Read the text that a citation points into",
    method: "GET",
    path: `${H}/grillings/{grilling}/sources/{source}`,
    operation: readSource,
  },
  {
    id: "exportConclusions",
    summary: "Download a Grilling's conclusions",
    method: "GET",
    path: `${H}/conclusions.md`,
    ...markdownDownload(exportConclusions),
  },
];
