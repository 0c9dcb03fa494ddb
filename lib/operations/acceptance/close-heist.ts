import { CLOSING_ITEMS, close, missingFrom } from "@/lib/domain/acceptance/closing";
import { requireActive } from "@/lib/domain/heists/lifecycle";
import { refuse } from "@/lib/domain/refusal";
import { changeAsDon, lockAsDon } from "../heists/change-heist";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { operation } from "../operation";
import { takeSnapshot } from "../repositories/run-snapshot";
import { closingOf } from "./closing";
import { lockAllFeatures } from "./locked-run";

/** It fetches first, so that a sweep of older code closes nothing. */
export const closeHeist = operation({
  within: "project",
  allow: "own",
  input: HeistAddress,
  prepare: (_, { project }) => takeSnapshot(project.id),
  async run(context, input) {
    const { tx, now, project } = context;
    const heistId = await findHeistId(context, input.heist);
    await lockAllFeatures(tx, project.id, heistId);
    requireActive(await lockAsDon(context, heistId));
    const closing = await closingOf(context, heistId);
    const missing = missingFrom(closing);
    if (missing.length > 0) {
      refuse("heist-not-done", Object.fromEntries(CLOSING_ITEMS.map((item) => [item, String(missing.includes(item))])));
    }
    const { phase, status } = await changeAsDon(context, heistId, (change) => close(change, closing.sweep.number));
    await tx.phase.updateMany({ where: { heistId, name: "sweep" }, data: { status: "completed", endedAt: now } });
    return { phase, status };
  },
});
