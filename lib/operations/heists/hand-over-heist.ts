import { lockHeist } from "@/lib/db/lock-heist";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { askDon } from "../gates/ask-don";
import { operation } from "../operation";
import { findHeistId, HeistAddress } from "./find-heist";

/** Any owner may name another Don, so that a heist does not wait for someone who is away. Its question follows. */
export const handOverHeist = operation({
  within: "project",
  allow: "own",
  input: HeistAddress.extend({ donId: Id }),
  async run(context, { heist, donId }) {
    const { tx, project } = context;
    const id = await findHeistId(context, heist);
    await lockHeist(tx, id);
    // The share lock keeps the new Don an owner until this commits.
    const [to] = await tx.$queryRaw<{ id: string; name: string }[]>`
      SELECT "User"."id", "User"."name" FROM "Member" JOIN "User" ON "User"."id" = "Member"."userId"
      WHERE "projectId" = ${project.id} AND "userId" = ${donId} AND 'owner' = ANY("roles") AND "disabledAt" IS NULL
      FOR SHARE OF "Member"`;
    if (!to) refuse("don-not-owner", { field: "donId" });
    const from = await tx.user.findFirstOrThrow({
      where: { heists: { some: { id } } },
      select: { id: true, name: true },
    });
    if (from.id !== to.id) {
      await tx.heist.updateMany({ where: { id }, data: { donId } });
      context.record({ kind: "heist.handed-over", heistId: id, data: { from, to } });
      await askDon(context, { projectId: project.id, by: signatureOf(context.actor) }, id);
    }
    return { don: to };
  },
});
