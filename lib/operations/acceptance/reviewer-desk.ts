import { Answers } from "@/lib/domain/acceptance/answers";
import type { StepName } from "@/lib/domain/acceptance/steps";
import type { Problem } from "@/lib/domain/problem";
import { refuse } from "@/lib/domain/refusal";
import { singleton } from "@/lib/singleton";
import type { Desk, Equipment } from "../errands/desk";

/** One step of one acceptance run, as the job that holds its environment offers it to a model. */
export interface Sitting {
  equipment: Equipment;
  check(given: Answers): Promise<Problem[]>;
  take(given: Answers): void;
}

/** By the id of the model's run. A browser lives in one process, so no other can take that run over. */
export const sittings = () => singleton("acceptance-sittings", () => new Map<string, Sitting>());

const sittingOf = (runId: string) => sittings().get(runId) ?? refuse("acceptance-ended");

/** The job records the step itself, with the evidence that only it has. */
export const reviewerDesk: Desk<{ step: StepName }, Answers> = {
  schema: ({ subject }) => Answers.describe(`The result of the step "${subject.step}".`),
  equip: async ({ id }) => sittingOf(id).equipment,
  check: ({ id }, given) => sittingOf(id).check(given),
  async accepting({ id, subject }, given) {
    sittingOf(id).take(given);
    return async () => subject;
  },
};
