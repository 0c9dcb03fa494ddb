"use client";

import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Button } from "./button";
import { Field } from "./field";
import { Input } from "./input";
import { Textarea } from "./textarea";
import { useCopy } from "./use-copy";

type Props = { label: ReactNode; value: string; hint?: ReactNode; className?: string };

export function CopyField({ value, ...field }: Props) {
  const t = useTranslations("common");
  const box = useRef<HTMLDivElement>(null);
  const { state, copy } = useCopy();

  async function copyOrSelect() {
    if (!(await copy(value))) box.current?.querySelector<HTMLInputElement>("input, textarea")?.select();
  }

  const Control = value.includes("\n") ? Textarea : Input;
  return (
    <Field {...field} error={state === "failed" ? t("copyFailed") : undefined}>
      <div ref={box} className="flex items-start gap-2">
        <Control
          readOnly
          value={value}
          className="text-ellipsis font-mono"
          onFocus={(event) => event.target.select()}
        />
        <Button onClick={copyOrSelect}>
          {state === "copied" ? <Check aria-hidden className="text-success" /> : <Copy aria-hidden />}
          {t("copy")}
        </Button>
        <span role="status" className="sr-only">
          {state === "copied" && t("copied")}
        </span>
      </div>
    </Field>
  );
}
