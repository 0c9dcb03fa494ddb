import { useTranslations } from "next-intl";
import type { DraftField } from "@/components/board/use-draft-fields";
import { useWords } from "@/components/board/use-words";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import type { Gate } from "@/lib/domain/gates/gates";

type Props = { gate: Gate; span: Gate[]; through: ReturnType<DraftField> };

const BOX = "rounded-lg border bg-subtle px-3 py-2";

/** The gates that one action covers, each with its condition. They are consecutive, so ticking one ticks those before. */
export function GateSpan({ gate, span, through }: Props) {
  const t = useTranslations("gates");
  const words = useWords();
  if (span.length < 2) return <p className={`${BOX} text-[0.8125rem]`}>{t(`conditions.${gate}`)}</p>;
  const last = span.findLast((number) => number <= Number(through.value)) ?? gate;
  return (
    <Field group name="through" label={t("form.covered")} hint={t("form.coveredHint")}>
      <input type="hidden" name="through" value={last} />
      <div className={BOX}>
        {span.map((number, index) => (
          <Checkbox
            key={number}
            name={undefined}
            label={words.gate(number)}
            hint={t(`conditions.${number}`)}
            checked={number <= last}
            disabled={index === 0}
            value={number <= last ? (span[index - 1] ?? gate) : number}
            onChange={through.onChange}
          />
        ))}
      </div>
    </Field>
  );
}
