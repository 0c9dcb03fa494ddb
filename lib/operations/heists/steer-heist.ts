import { settleIdea as settle } from "@/lib/domain/grilling/course";
import type { Command } from "@/lib/domain/heists/decide";
import { abandon, table, takeUp } from "@/lib/domain/heists/lifecycle";
import { signatureOf } from "@/lib/domain/signature";
import { cancelErrands } from "../errands/cancel-errand";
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
      const heistId = await findHeistId(context, input.heist);
      const { phase, status } = await changeAsDon(context, heistId, command);
      if (status !== "active") await cancelErrands(context, { heistId }, signatureOf(context.actor), status);
      return { phase, status };
    },
  });
}

export const tableHeist = steer(table);
export const takeUpHeist = steer(takeUp);
export const abandonHeist = steer(abandon);
export const settleIdea = steer(settle);
