"use server";

import { act } from "@/app/act";
import { actInDialog } from "@/app/act-in-dialog";
import { refreshed } from "@/app/refreshed";
import { formText } from "@/components/ui/form-text";
import { implementFix, implementGate, letImplementerGoOn } from "@/lib/operations/implementer/send-implementer";
import { discardChange, refreshChange } from "@/lib/operations/implementer/take-change";

type Cell = { project: string; feature: string; gate: number };
type Change = { project: string; feature: string; change: string };

export async function sendAction({ findingId, ...cell }: Cell & { findingId?: string }, form: FormData) {
  const note = formText(form, "note");
  return findingId ? actInDialog(implementFix, { findingId, note }) : actInDialog(implementGate, { ...cell, note });
}

export async function goOnAction(cell: Cell) {
  return refreshed(await act(letImplementerGoOn, cell));
}

export async function refreshChangeAction(change: Change) {
  return refreshed(await act(refreshChange, change));
}

export async function discardChangeAction(change: Change) {
  return actInDialog(discardChange, change);
}
