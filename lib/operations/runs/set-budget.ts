import { z } from "zod";
import { loadBudget, PAUSED } from "@/lib/db/load-budget";
import { isSpent, LEAST_BUDGET, MOST_BUDGET } from "@/lib/domain/runs/budget";
import { changeAsDon } from "../heists/change-heist";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { operation } from "../operation";

export const setBudget = operation({
  within: "project",
  allow: "own",
  input: HeistAddress.extend({ tokens: z.int().min(LEAST_BUDGET).max(MOST_BUDGET) }),
  async run(context, { heist, tokens }) {
    const { tx } = context;
    const heistId = await findHeistId(context, heist);
    await changeAsDon(context, heistId, ({ events }) => events.push({ kind: "heist.budget-set", data: { tokens } }));
    await tx.heist.updateMany({ where: { id: heistId }, data: { tokenBudget: tokens } });

    const budget = await loadBudget(tx, heistId);
    if (isSpent(budget)) return budget;
    const resumed = await tx.agentRun.updateManyAndReturn({
      where: { heistId, ...PAUSED },
      data: { pausedAt: null },
      select: { id: true },
    });
    for (const { id } of resumed) context.startRun(id);
    return { ...budget, paused: false };
  },
});
