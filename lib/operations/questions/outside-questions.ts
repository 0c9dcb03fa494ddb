import { z } from "zod";
import type { Prisma } from "@/lib/db/generated/client";
import { loadHeist } from "@/lib/db/load-heist";
import { lockHeist } from "@/lib/db/lock-heist";
import type { Actor } from "@/lib/domain/access";
import { Id, orElse, Slug } from "@/lib/domain/input";
import { OutsideQuestion, putOutsideQuestion } from "@/lib/domain/questions/outside-question";
import type { QuestionContent, QuestionStatus } from "@/lib/domain/questions/question-state";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { applyCommand } from "../heists/change-heist";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { operation, query, type Reading } from "../operation";

const MOST_LISTED = 50;
const ENDED = { in: ["answered", "withdrawn"] };

/** A session is refused, since a queued question's text must reach no browser. */
const tokenOf = ({ token }: Actor) => token ?? refuse("needs-token");

const askedBy = ({ actor, project }: Reading<"ask">) =>
  ({
    heist: { projectId: project.id },
    audience: "don",
    kind: "outside",
    content: { path: ["askedBy", "id"], equals: tokenOf(actor).id },
  }) satisfies Prisma.QuestionWhereInput;

/** Returns at once. The answer is fetched later, with the same token. */
export const askOutside = operation({
  within: "project",
  allow: "ask",
  input: HeistAddress.extend(OutsideQuestion.shape),
  async run(context, input) {
    const { tx, actor, project } = context;
    const token = tokenOf(actor);
    const asker = { id: token.id, name: actor.person ? `${token.name} (${actor.person.name})` : token.name };
    const heistId = await findHeistId(context, input.heist);
    await lockHeist(tx, heistId);
    let id = "";
    const author = { projectId: project.id, by: signatureOf(actor) };
    await applyCommand(context, author, await loadHeist(tx, heistId), (change) => {
      id = putOutsideQuestion(change, asker, input);
    });
    const { status } = await tx.question.findUniqueOrThrow({ where: { id }, select: { status: true } });
    return { id, status: status as QuestionStatus };
  },
});

/** The token's own questions, the newest first. Without `all`, those whose end it has acknowledged are left out. */
export const listOutsideQuestions = query({
  within: "project",
  allow: "ask",
  input: z.object({ project: Slug, all: orElse(z.union([z.boolean(), z.stringbool()]), false) }),
  async run(reading, { all }) {
    const rows = await reading.tx.question.findMany({
      where: { ...askedBy(reading), ...(!all && { receivedAt: null }) },
      include: { heist: { select: { slug: true } }, answers: true },
      orderBy: [{ createdAt: "desc" }, { rank: "desc" }],
      take: MOST_LISTED,
    });
    const questions = rows.map(({ id, heist, status, reason, content, answers: [given] }) => {
      const { prompt, options } = content as unknown as QuestionContent;
      const option = options.find((one) => one.id === given?.optionId);
      const answer = given && {
        option: option ? { id: option.id, label: option.label, description: option.description } : null,
        text: given.text,
        unknown: given.unknown,
        by: given.byName,
        at: given.at,
      };
      const standing = { status: status as QuestionStatus, answer: answer ?? null, withdrawnBecause: reason };
      return { id, heist: heist.slug, prompt, ...standing };
    });
    return { questions };
  },
});

/** An answer is reported until its asker says that it came, so a reply that is lost on the way loses nothing. */
export const acknowledgeAnswers = operation({
  within: "project",
  allow: "ask",
  input: z.object({ project: Slug, questionIds: z.array(Id).max(MOST_LISTED) }),
  async run(context, { questionIds }) {
    const { count } = await context.tx.question.updateMany({
      where: { ...askedBy(context), id: { in: questionIds }, status: ENDED, receivedAt: null },
      data: { receivedAt: context.now },
    });
    return { acknowledged: count };
  },
});
