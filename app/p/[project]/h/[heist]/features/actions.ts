"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import type { Place } from "@/components/board/board-actions";
import { formText } from "@/components/ui/form-text";
import type { Side } from "@/lib/domain/features/feature";
import { addFeature } from "@/lib/operations/features/add-feature";

/** One item on each line, without the bullets of a pasted list. */
function linesIn(form: FormData, name: string): string[] {
  const lines = formText(form, name).split("\n");
  return lines.map((line) => line.replace(/^\s*([-*•]\s|・)/, "").trim()).filter(Boolean);
}

export async function addFeatureAction(place: Required<Place>, form: FormData) {
  const result = await act(addFeature, {
    ...place,
    title: formText(form, "title"),
    slug: formText(form, "slug"),
    side: formText(form, "side") as Side,
    branch: formText(form, "branch"),
    criteria: linesIn(form, "criteria"),
    declares: linesIn(form, "declares"),
  });
  // The form has one box for a whole list, so a fault in `criteria.3` is shown at `criteria`.
  return refreshed(result.ok ? result : { ...result, field: result.field?.split(".")[0] });
}
