"use server";

import { refresh } from "next/cache";
import { act } from "@/app/act";
import { formText } from "@/components/ui/form-text";
import { setBudget } from "@/lib/operations/runs/set-budget";
import type { Address } from "../address";

export async function setBudgetAction(address: Address, form: FormData) {
  const result = await act(setBudget, { ...address, tokens: Number(formText(form, "tokens")) });
  if (!result.ok) return result;
  refresh();
  return { ...result, value: null };
}
