"use server";

import { actInDialog } from "@/app/act-in-dialog";
import { formText } from "@/components/ui/form-text";
import { allowPlace, disallowPlace } from "@/lib/operations/repositories/allowed-places";

export async function allowPlaceAction(form: FormData) {
  return actInDialog(allowPlace, { location: formText(form, "location") });
}

export async function disallowPlaceAction(id: string) {
  return actInDialog(disallowPlace, { id });
}
