import { lockFeatures } from "@/lib/db/load-gates";
import { settleIdea as settle } from "@/lib/domain/grilling/course";
import type { Command } from "@/lib/domain/heists/decide";
import { abandon, table, takeUp } from "@/lib/domain/heists/lifecycle";
import { signatureOf } from "@/lib/domain/signature";
import { cancelErrands } from "../errands/cancel-errand";
import { askDon } from "../gates/ask-don";
import { operation } from "../operation";
import { changeAsDon } from "./change-heist";
import { findHeistId, HeistAddress } from "./find-heist";

/** A command of the Don's that needs no more input than the heist. */
function steer(command: Command) {
  return operation({
    within: "project",
    allow: "own",
    input: HeistAddress,
    async run(context, input) {
      const { tx, actor, project } = context;
      const by = signatureOf(actor);
      const heistId = await findHeistId(context, input.heist);
      // Features that were taken on pass between the active heists as one stops or starts.
      const where = { projectId: project.id, status: "active", id: { not: heistId } };
      const others = (await tx.heist.findMany({ where, select: { id: true } })).map(({ id }) => id);
      await lockFeatures(tx, [], [heistId, ...others]);
      const { phase, status } = await changeAsDon(context, heistId, command);
      if (status !== "active") await cancelErrands(context, { heistId }, by, status);
      for (const id of others) await askDon(context, { projectId: project.id, by }, id);
      return { phase, status };
    },
  });
}

export const tableHeist = steer(table);
export const takeUpHeist = steer(takeUp);
export const abandonHeist = steer(abandon);
export const settleIdea = steer(settle);
