import { z } from "zod";
import type { Change } from "@/lib/domain/heists/change";
import { Id } from "@/lib/domain/input";
import * as commands from "@/lib/domain/runs/run-commands";
import { changeAsDon } from "../heists/change-heist";
import { operation } from "../operation";

function steer(command: (change: Change, runId: string) => void) {
  return operation({
    within: "runId",
    allow: "own",
    input: z.object({ runId: Id }),
    async run(context, { runId }) {
      const { heistId } = await context.tx.agentRun.findUniqueOrThrow({
        where: { id: runId },
        select: { heistId: true },
      });
      const { phase, status } = await changeAsDon(context, heistId, (change) => command(change, runId));
      return { phase, status };
    },
  });
}

export const cancelRun = steer(commands.cancelRun);
export const retryRun = steer(commands.retryRun);
export const skipJudgement = steer(commands.skipJudgement);
