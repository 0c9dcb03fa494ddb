"use client";

import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "./button";
import { Field } from "./field";
import { Input } from "./input";
import { Textarea } from "./textarea";

type Props = { label: ReactNode; value: string; hint?: ReactNode; className?: string };

export function CopyField({ value, ...field }: Props) {
  const t = useTranslations("common");
  const box = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<"idle" | "copied" | "failed">("idle");

  useEffect(() => {
    if (state !== "copied") return;
    const timer = setTimeout(() => setState("idle"), 2000);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setState("copied");
    } catch {
      // There is no Clipboard API over plain HTTP, which a self-hosted server may well use.
      box.current?.querySelector<HTMLInputElement>("input, textarea")?.select();
      setState(document.execCommand("copy") ? "copied" : "failed");
    }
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
        <Button onClick={copy}>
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
