import { unwrap } from "@/lib/domain/refusal";
import { editContract } from "@/lib/operations/contract/change-contract";
import { readContract } from "@/lib/operations/contract/read-contract";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { setSeats } from "@/lib/operations/seats/set-seats";
import { type Stage, workingRuns } from "./stage";

const HEIST = "gift-cards";
const SEATS = ["orchestrator", "proposer", "devils-advocate", "synthesizer", "drafter"] as const;

async function seat({ owner, project }: Stage, kind: "checklist" | "default") {
  unwrap(await setSeats(owner, { project, seats: Object.fromEntries(SEATS.map((role) => [role, { kind }])) }));
}

/** Takes first options, the last of which is to sign. */
async function answerAndSign({ owner, project, text }: Stage) {
  for (let signing = false; !signing; ) {
    const { question } = unwrap(await readQuestion(owner, { project, heist: HEIST }));
    if (!question) throw new Error("The sample's Grilling stopped before its contract.");
    signing = question.kind === "sign-contract";
    const reply = { questionId: question.id, optionId: question.options[0]?.id, text: signing ? text.signed : null };
    await workingRuns((delivery) => answerQuestion(owner, reply, delivery));
  }
}

async function draftAmendment({ owner, project, text }: Stage) {
  const { contract } = unwrap(await readContract(owner, { project, heist: HEIST }));
  if (!contract) throw new Error("The sample's contract is missing.");
  const terms = { ...contract.terms, outOfScope: [...contract.terms.outOfScope, text.amendment] };
  unwrap(await editContract(owner, { project, heist: HEIST, basedOn: contract.id, terms }));
}

/** A whole Grilling by the checklist, so that it costs nothing, its signed contract, and an amendment left to sign. */
export async function addGrilledIdea(stage: Stage): Promise<void> {
  const { owner, project, text } = stage;
  await seat(stage, "checklist");
  unwrap(await createHeist(owner, { project, slug: HEIST, ...text.grilled }));
  await answerAndSign(stage);
  await draftAmendment(stage);
  await seat(stage, "default");
}
