import { load } from "@/app/load";
import { GateSummary } from "@/components/board/gate-summary";
import { readBoard } from "@/lib/operations/board/read-board";

export async function FindingsByGate({ project, heist }: { project: string; heist: string }) {
  const place = { project, heist };
  const { groups } = await load(readBoard, place);
  return <GateSummary place={place} groups={groups} />;
}
