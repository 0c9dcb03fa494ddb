import { load } from "@/app/load";
import { RequestCard } from "@/components/board/request-card";
import { readToleranceRequest } from "@/lib/operations/tolerance/read-tolerance-request";
import { answerRequestAction } from "./board/actions";

/** The pending question for auditors, of a heist or of the project, with its decision form. Nothing, unless this person may decide it. */
export async function ToleranceRequest({ project, heist }: { project: string; heist?: string }) {
  const place = { project, heist };
  const waiting = await load(readToleranceRequest, place);
  const request = waiting?.finding.request ?? waiting?.finding.proposal;
  if (!waiting || !request) return null;
  return <RequestCard place={place} {...waiting} request={request} answer={answerRequestAction} />;
}
