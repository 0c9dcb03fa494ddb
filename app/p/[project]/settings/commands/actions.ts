"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import type { RunConfig } from "@/lib/domain/commands/config";
import { setRunConfig } from "@/lib/operations/commands/run-config";
import { startTrial, stopTrial } from "@/lib/operations/commands/trials";

type Target = { repository: string | null };

export async function saveCommandsAction(project: string, config: RunConfig) {
  return refreshed(await act(setRunConfig, { ...config, project }));
}

export async function startTrialAction(project: string, target: Target) {
  return act(startTrial, { ...target, project });
}

export async function stopTrialAction(project: string, target: Target) {
  return act(stopTrial, { ...target, project });
}
