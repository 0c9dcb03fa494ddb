"use client";

import { clsx } from "clsx";
import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Button } from "./button";
import { Field } from "./field";
import { Input } from "./input";
import { Textarea } from "./textarea";
import { useCopy } from "./use-copy";

type Props = {
  label: ReactNode;
  value: string;
  hint?: ReactNode;
  /** Shows one long line whole, for what should be read before it is pasted. */
  whole?: boolean;
  className?: string;
};

export function CopyField({ value, whole, ...field }: Props) {
  const t = useTranslations("common");
  const box = useRef<HTMLDivElement>(null);
  const { state, copy } = useCopy();

  async function copyOrSelect() {
    if (!(await copy(value))) box.current?.querySelector<HTMLInputElement>("input, textarea")?.select();
  }

  const lines = value.includes("\n");
  const block = lines || whole;
  return (
    <Field {...field} error={state === "failed" ? t("copyFailed") : undefined}>
      <div ref={box} className="relative flex items-start gap-2">
        {block ? (
          <Textarea
            readOnly
            value={value}
            rows={lines ? 3 : 1}
            // A file's indentation means something, so its lines scroll instead of wrapping.
            wrap={lines ? "off" : "soft"}
            style={{ maxHeight: "14rem" }}
            className="resize-none font-mono text-[0.8125rem]!"
            onFocus={(event) => event.target.select()}
          />
        ) : (
          <Input
            readOnly
            value={value}
            className="text-ellipsis font-mono"
            onFocus={(event) => event.target.select()}
          />
        )}
        <div className={clsx("flex shrink-0", block && "absolute right-0 bottom-full mb-0.5")}>
          <Button {...(block && { variant: "ghost", size: "sm" })} onClick={copyOrSelect}>
            {state === "copied" ? <Check aria-hidden className="text-success" /> : <Copy aria-hidden />}
            {t("copy")}
          </Button>
        </div>
        <span role="status" className="sr-only">
          {state === "copied" && t("copied")}
        </span>
      </div>
    </Field>
  );
}
