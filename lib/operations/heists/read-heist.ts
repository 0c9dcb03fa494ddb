import { loadBudget } from "@/lib/db/load-budget";
import type { Step } from "@/lib/domain/grilling/brief";
import type { Conclusions } from "@/lib/domain/grilling/conclusions";
import type { IdeaVerdict } from "@/lib/domain/grilling/outputs";
import {
  type HeistStatus,
  type Outcome,
  PHASES,
  type PhaseName,
  type PhaseStatus,
} from "@/lib/domain/heists/heist-state";
import { notEnforced } from "@/lib/domain/seats/seat-of";
import { query } from "../operation";
import { findHeistId, HeistAddress } from "./find-heist";

export const readHeist = query({
  within: "project",
  allow: "read",
  input: HeistAddress,
  async run(reading, input) {
    const { phases, grillings, runs, ...heist } = await reading.tx.heist.findUniqueOrThrow({
      where: { id: await findHeistId(reading, input.heist) },
      omit: {
        tokenBudget: true,
        projectId: true,
        dossier: true,
        analogues: true,
        donId: true,
        stalledRunId: true,
        due: true,
      },
      include: {
        don: { select: { id: true, name: true } },
        phases: { omit: { heistId: true } },
        checkpoints: { omit: { id: true, heistId: true }, orderBy: { at: "asc" } },
        grillings: {
          select: { number: true, step: true, outcome: true, verdict: true, conclusions: true },
          orderBy: { number: "desc" },
          take: 1,
        },
        runs: {
          select: {
            id: true,
            role: true,
            task: true,
            status: true,
            seat: true,
            model: true,
            holder: true,
            failureCode: true,
          },
          orderBy: { position: "asc" },
        },
      },
    });
    // Back in Recon, the last Grilling was about another objective.
    const grilling = heist.phase === "recon" ? undefined : grillings[0];
    return {
      ...heist,
      phase: heist.phase as PhaseName,
      status: heist.status as HeistStatus,
      phases: PHASES.flatMap((name) =>
        phases.filter((row) => row.name === name).map((row) => ({ ...row, name, status: row.status as PhaseStatus })),
      ),
      grilling: grilling
        ? {
            number: grilling.number,
            step: grilling.step as Step,
            outcome: grilling.outcome as Outcome | null,
            verdict: grilling.verdict as IdeaVerdict | null,
          }
        : null,
      runs: runs.map((run) => ({ ...run, ...notEnforced(run) })),
      budget: await loadBudget(reading.tx, heist.id),
      conclusions: (grilling?.conclusions ?? null) as Conclusions | null,
    };
  },
});
