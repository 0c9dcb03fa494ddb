import type { ChangeEvent } from "react";
import { useDraft } from "@/components/ui/use-draft";
import { type Draft, parseDraft } from "@/lib/domain/audit/draft";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function useAuditDraft(key: string) {
  const [text, setText, discard] = useDraft(key);
  const values = parseDraft(text);
  const set = (changes: Draft) => setText(JSON.stringify({ ...values, ...changes }));
  const field = (name: string, initial = "") => ({
    value: values[name] ?? initial,
    onChange: ({ target }: ChangeEvent<Control>) => set({ [name]: target.value }),
  });
  const choice = (name: string, value: string) =>
    ({ type: "radio", value, checked: values[name] === value, onChange: () => set({ [name]: value }) }) as const;
  return { values, set, field, choice, discard };
}

export type AuditDraft = ReturnType<typeof useAuditDraft>;
