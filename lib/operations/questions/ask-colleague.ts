import { z } from "zod";
import { Id, OptionalProse } from "@/lib/domain/input";
import { requirePending } from "@/lib/domain/questions/queue";
import { refuse } from "@/lib/domain/refusal";
import { changeAsDon } from "../heists/change-heist";
import { operation } from "../operation";
import { findMembers } from "../projects/members";
import { heistOfQuestion } from "./heist-of-question";

/** Asking the same colleague again changes the note, and waits for a new reply. */
export const askColleague = operation({
  within: "questionId",
  allow: "own",
  input: z.object({ questionId: Id, colleagueId: Id, note: OptionalProse }),
  async run(context, { questionId, colleagueId, note }) {
    const { tx, now, actor, project } = context;
    const heistId = await heistOfQuestion(tx, questionId);
    await changeAsDon(context, heistId, ({ heist }) => requirePending(heist, questionId));
    const colleague = (await findMembers(tx, project.id)).find(({ userId }) => userId === colleagueId);
    if (!colleague || colleague.disabled || colleagueId === actor.person.id)
      refuse("not-a-colleague", { field: "colleagueId" });

    const key = { questionId, colleagueId };
    const asked = { colleagueName: colleague.name, note, askedAt: now, givenAt: null };
    await tx.advice.upsert({ where: { questionId_colleagueId: key }, create: { ...key, ...asked }, update: asked });
    context.record({
      kind: "advice.asked",
      heistId,
      subjectId: questionId,
      data: { colleagueId, name: colleague.name, note },
    });
    return key;
  },
});
