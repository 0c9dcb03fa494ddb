"use server";

import { act, actionError } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import { resultOf } from "@/lib/domain/refusal";
import { readPathRules } from "@/lib/domain/scans/path-rules";
import { setPathRules } from "@/lib/operations/scans/path-rules";

export async function savePathRulesAction(project: string, text: string) {
  const read = await resultOf(async () => readPathRules(text));
  return read.ok ? refreshed(await act(setPathRules, { project, rules: read.value })) : actionError(read.refusal);
}
