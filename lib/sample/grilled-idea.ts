import { keepHeld } from "@/lib/agents/run-held";
import { unwrap } from "@/lib/domain/refusal";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { setSeats } from "@/lib/operations/seats/set-seats";
import type { Stage } from "./stage";

const SEATS = ["orchestrator", "proposer", "devils-advocate", "synthesizer", "drafter"] as const;

async function seat({ owner, project }: Stage, kind: "checklist" | "default") {
  unwrap(await setSeats(owner, { project, seats: Object.fromEntries(SEATS.map((role) => [role, { kind }])) }));
}

/** A whole Grilling by the checklist, so that it costs nothing. It takes first options, and leaves the signing. */
export async function addGrilledIdea(stage: Stage): Promise<void> {
  const { owner, project, text } = stage;
  const heist = "gift-cards";
  await seat(stage, "checklist");
  unwrap(await createHeist(owner, { project, slug: heist, ...text.grilled }));
  for (;;) {
    const { question } = unwrap(await readQuestion(owner, { project, heist }));
    if (!question) throw new Error("The sample's Grilling stopped before its contract.");
    if (question.kind === "sign-contract") break;
    const runs: (() => Promise<void>)[] = [];
    const reply = { questionId: question.id, optionId: question.options[0]?.id };
    unwrap(await answerQuestion(owner, reply, { onHeld: (held) => runs.push(keepHeld(held)) }));
    for (const run of runs) await run();
  }
  await seat(stage, "default");
}
