import { clsx } from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId } from "react";
import { Badge } from "@/components/ui/badge";
import type { CardOption } from "@/lib/domain/questions/card";

type Props = {
  options: CardOption[];
  labelledBy: string;
  chosen: string | null;
  disabled?: boolean;
  onChoose: (optionId: string) => void;
};

export function OptionList({ options, labelledBy, chosen, disabled, onChoose }: Props) {
  const t = useTranslations("conversation.card");
  const id = useId();
  return (
    <fieldset aria-labelledby={labelledBy} disabled={disabled} className="flex min-w-0 flex-col gap-2">
      {options.map(({ id: optionId, label, description, recommendedBecause }, place) => {
        const checked = chosen === optionId;
        return (
          <label
            key={optionId}
            className={clsx(
              "relative flex gap-3 rounded-lg border px-3 py-2.5 outline-accent outline-offset-1 has-focus-visible:outline-2",
              checked ? "border-accent bg-accent-soft" : "has-enabled:hover:bg-subtle",
            )}
          >
            <input
              type="radio"
              name="optionId"
              value={optionId}
              checked={checked}
              onChange={() => onChoose(optionId)}
              aria-labelledby={`${id}-${place}`}
              aria-describedby={`${id}-${place}-more`}
              className="absolute inset-0 size-full appearance-none opacity-0 enabled:cursor-pointer"
            />
            <span
              aria-hidden
              className={clsx(
                "grid size-5 shrink-0 place-items-center rounded-full border font-medium text-xs",
                checked ? "border-accent bg-accent text-surface" : "border-line-strong text-muted",
              )}
            >
              {checked ? <Check className="size-3" strokeWidth={3} /> : place + 1}
            </span>
            <span className="wrap-anywhere min-w-0 flex-1">
              <span className="flex flex-wrap items-center justify-between gap-x-2">
                <span id={`${id}-${place}`} className="font-medium">
                  {label}
                </span>
                {recommendedBecause && <Badge tone="info">{t("recommended")}</Badge>}
              </span>
              <span id={`${id}-${place}-more`} className="text-muted">
                {description}
                {recommendedBecause && (
                  <span className="mt-1 block text-[0.8125rem]">
                    {t("recommendedBecause", { reason: recommendedBecause })}
                  </span>
                )}
              </span>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
