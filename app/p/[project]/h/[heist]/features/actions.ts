"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import type { Place } from "@/components/board/board-actions";
import { linesIn } from "@/components/board/feature-lines";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { Side } from "@/lib/domain/features/feature";
import { addFeature } from "@/lib/operations/features/add-feature";
import { editFeature } from "@/lib/operations/features/edit-feature";

/** The form has one box for a whole list, so a fault in `criteria.3` is shown at `criteria`. */
const atWholeList = <T>(result: ActionResult<T>) =>
  refreshed(result.ok ? result : { ...result, field: result.field?.split(".")[0] });

const listIn = (form: FormData, name: string) => (form.has(name) ? linesIn(formText(form, name)) : undefined);

export async function addFeatureAction(place: Required<Place>, form: FormData) {
  const result = await act(addFeature, {
    ...place,
    title: formText(form, "title"),
    slug: formText(form, "slug"),
    side: formText(form, "side") as Side,
    branch: formText(form, "branch"),
    criteria: listIn(form, "criteria"),
    declares: listIn(form, "declares"),
  });
  return atWholeList(result);
}

/** A field that the form leaves out stays as it is. */
export async function editFeatureAction(project: string, feature: string, form: FormData) {
  const result = await act(editFeature, {
    project,
    feature,
    title: formText(form, "title"),
    side: form.has("side") ? (formText(form, "side") as Side) : undefined,
    criteria: listIn(form, "criteria"),
    declares: listIn(form, "declares"),
  });
  return atWholeList(result);
}
