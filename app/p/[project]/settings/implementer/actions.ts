"use server";

import { act } from "@/app/act";
import { actInDialog } from "@/app/act-in-dialog";
import { refreshed } from "@/app/refreshed";
import { formText } from "@/components/ui/form-text";
import { digestConvention, removeConvention, saveConvention } from "@/lib/operations/conventions/manage-conventions";
import { setImplementerReturns } from "@/lib/operations/implementer/send-implementer";

type Address = { project: string; id: string };

export async function saveConventionAction(address: { project: string; id?: string }, form: FormData) {
  const field = (name: string) => formText(form, name);
  return actInDialog(saveConvention, { ...address, title: field("title"), path: field("path"), text: field("text") });
}

export async function removeConventionAction(address: Address) {
  return actInDialog(removeConvention, address);
}

export async function digestConventionAction(address: Address) {
  return refreshed(await act(digestConvention, address));
}

export async function setReturnsAction(project: string, form: FormData) {
  return refreshed(await act(setImplementerReturns, { project, returns: Number(formText(form, "returns")) }));
}
