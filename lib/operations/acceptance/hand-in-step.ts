import { z } from "zod";
import { queueAcceptance } from "@/lib/db/run-queue";
import { Answers, checkAnswersFit, gapsIn } from "@/lib/domain/acceptance/answers";
import { demandsOf } from "@/lib/domain/acceptance/demands";
import { MAIN_STEPS } from "@/lib/domain/acceptance/steps";
import { withoutReport } from "@/lib/domain/commands/suite";
import { line, orElse } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { AcceptanceAddress, checkCommit, checkHandIn, lockAcceptance } from "./locked-run";
import { misplacedIn } from "./misplaced-tests";
import { endStep } from "./record-step";
import { returnableIn } from "./returnable";

/** A person attests a step, or a token reports one with the commits that it judged. */
export const handInStep = operation({
  within: "acceptanceId",
  allow: "check",
  input: AcceptanceAddress.extend({
    ...Answers.shape,
    step: z.enum(MAIN_STEPS),
    commits: orElse(z.record(z.string(), line(64)), {}),
  }),
  prepare: ({ acceptanceId, step }) => (step === "suites" ? misplacedIn(acceptanceId) : []),
  async run(context, { acceptanceId, step, commits, ...given }, misplaced) {
    const { tx, actor, project } = context;
    const run = await lockAcceptance(tx, acceptanceId);
    const { selfChecked } = await checkHandIn(context, run, step);
    if (actor.token && step === "suites") refuse("needs-junit");
    for (const repository of actor.token ? (run.snapshot ?? []) : []) {
      checkCommit(repository, new Map(Object.entries(commits)).get(repository.name), "commits");
    }
    const demands = demandsOf(run, step, project.language);
    checkAnswersFit(given, demands, { returnable: await returnableIn(tx, project.id) });
    const suites = misplaced.map((one) => ({
      ...one,
      ...withoutReport("tests-misplaced"),
      sandboxed: false,
      commands: [],
    }));
    const ended = await endStep(context, run, step, {
      result: { ...given, gaps: gapsIn(given, demands), ...(suites.length > 0 && { suites }) },
      selfChecked,
    });
    await queueAcceptance(tx, run.id, project.id);
    return ended;
  },
});
