import { FirstRunQuestion } from "@/components/seats/first-run-question";
import { listModels } from "@/lib/operations/models/manage-models";
import { readDefaultSeat } from "@/lib/operations/seats/read-seats";
import { answerFirstRunAction } from "./admin/models/actions";
import { load } from "./load";

/** For admins, since the answer holds for the whole installation. */
export async function FirstRun() {
  const [{ source }, { offeredKeys }] = await Promise.all([load(readDefaultSeat, {}), load(listModels, {})]);
  return <FirstRunQuestion asked={source === "nobody"} offeredKeys={offeredKeys} answer={answerFirstRunAction} />;
}
