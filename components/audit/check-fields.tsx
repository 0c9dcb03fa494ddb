import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Markdown } from "@/components/ui/markdown";
import { Textarea } from "@/components/ui/textarea";
import type { Result } from "@/lib/domain/acceptance/items";
import { choosingResult, findingSlots } from "@/lib/domain/audit/draft";
import { CHECK_RESULTS } from "@/lib/domain/audit/result";
import type { Check } from "@/lib/domain/audit/skill";
import { FindingFields, type FreeReturn } from "./finding-fields";
import type { AuditDraft } from "./use-audit-draft";

type Props = { check: Check; draft: AuditDraft; results?: readonly Result[]; returnTo?: FreeReturn };

export function CheckFields({ check: { id, title, criteria }, draft, results = CHECK_RESULTS, returnTo }: Props) {
  const t = useTranslations("audit");
  const result = results.find((one) => one === draft.values[`${id}.result`]);
  // Arrow keys pass through the results, so only a click takes the focus on to the text box.
  const [clicked, setClicked] = useState(false);
  const evidence = draft.field(`${id}.evidence`);
  const slots = findingSlots(draft.values, id);
  const setSlots = (next: string[]) => draft.set({ [`${id}.findings`]: next.join(" ") });
  return (
    <Field group name={`${id}.result`} label={title}>
      <div className="flex flex-col gap-2">
        <div className="text-[0.8125rem] text-muted">
          <Markdown>{criteria}</Markdown>
        </div>
        <div className="flex flex-wrap gap-x-5">
          {results.map((one) => (
            <Checkbox
              key={one}
              label={t(`results.${one}`)}
              {...draft.choice(`${id}.result`, one)}
              onClick={({ detail }) => setClicked(detail > 0)}
              onChange={() => draft.set(choosingResult(draft.values, id, one))}
            />
          ))}
        </div>
        {result && result !== "findings" && (
          <Field name={`${id}.evidence`} label={t(`form.why.${result}`)}>
            <Textarea
              key={result}
              rows={1}
              required={result !== "unsure"}
              autoFocus={clicked && !evidence.value}
              {...evidence}
            />
          </Field>
        )}
        {result === "findings" && (
          <>
            {slots.map((slot) => (
              <div key={slot} className="flex flex-col gap-3 rounded-md border p-3">
                <FindingFields name={`${id}.${slot}`} draft={draft} returnTo={returnTo} />
                {slots.length > 1 && (
                  <Button size="sm" className="self-end" onClick={() => setSlots(slots.filter((one) => one !== slot))}>
                    {t("form.remove")}
                  </Button>
                )}
              </div>
            ))}
            <Button
              size="sm"
              className="self-start"
              onClick={() => setSlots([...slots, `${Number(slots.at(-1)) + 1}`])}
            >
              <Plus aria-hidden />
              {t("form.another")}
            </Button>
          </>
        )}
      </div>
    </Field>
  );
}
