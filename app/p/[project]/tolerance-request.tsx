import { load } from "@/app/load";
import { RequestCard } from "@/components/board/request-card";
import { readToleranceRequest } from "@/lib/operations/tolerance/read-tolerance-request";
import { answerRequestAction } from "./board/actions";

/** The heist's pending tolerance request with its decision form. Nothing, unless this person may decide it. */
export async function ToleranceRequest({ project, heist }: { project: string; heist: string }) {
  const place = { project, heist };
  const waiting = await load(readToleranceRequest, place);
  if (!waiting?.finding.request) return null;
  return <RequestCard place={place} {...waiting} request={waiting.finding.request} answer={answerRequestAction} />;
}
