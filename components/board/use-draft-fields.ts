import type { ChangeEvent } from "react";
import { useDraft } from "@/components/ui/use-draft";

function parse(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** A form's fields as one draft, which outlives a closed dialog and a reload. Spread `field(name)` on a control. */
export function useDraftFields(key: string) {
  const [text, setText, discard] = useDraft(key);
  const values = parse(text);
  function field(name: string, initial = "") {
    const kept = values[name];
    return {
      value: typeof kept === "string" ? kept : initial,
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>) =>
        setText(JSON.stringify({ ...values, [name]: target.value })),
    };
  }
  return { field, discard };
}

export type DraftField = ReturnType<typeof useDraftFields>["field"];
