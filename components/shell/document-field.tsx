"use client";

import { FileUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type DragEvent, useRef, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import { useAction } from "@/components/ui/use-action";
import { MOST_DOCUMENT_BYTES } from "@/lib/domain/input";

// UTF-16 takes twice the bytes. Below this, the server measures the text itself.
const MOST_FILE_BYTES = 2 * MOST_DOCUMENT_BYTES + 2;

type Props = {
  name: string;
  label: string;
  hint: string;
  placeholder?: string;
  optional?: boolean;
  value: string;
  onChange: (text: string) => void;
  readUpload: Action<FormData, string>;
};

/** A long text that can be typed, pasted, dropped or uploaded. */
export function DocumentField({ value, onChange, readUpload, placeholder, ...field }: Props) {
  const t = useTranslations("people.document");
  const picker = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<{ file: string; replaced: string } | null>(null);
  const { run, pending, error, clear } = useAction(async (file: File) => {
    if (file.size > MOST_FILE_BYTES) {
      return { ok: false, code: "too-many-bytes", message: t("tooLarge", { actual: file.size }) } as const;
    }
    const form = new FormData();
    form.set("file", file);
    return readUpload(form);
  });

  async function take(file: File | undefined) {
    if (!file) return;
    const result = await run(file);
    if (!result.ok) return;
    setLoaded({ file: file.name, replaced: value });
    onChange(result.value);
  }

  function edit(text: string) {
    clear();
    setLoaded(null);
    onChange(text);
  }

  function drop(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void take(event.dataTransfer.files[0]);
  }

  return (
    <Field {...field} error={error?.message}>
      <Textarea
        rows={5}
        value={value}
        placeholder={placeholder}
        spellCheck={false}
        onChange={(event) => edit(event.target.value)}
        onDragOver={drop}
        onDrop={drop}
      />
      <div className="mt-2 flex flex-wrap items-center gap-2">
        <Button size="sm" pending={pending} onClick={() => picker.current?.click()}>
          <FileUp aria-hidden />
          {t("upload")}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            void take(target.files?.[0]);
            // So that the same file can be chosen again after it was edited.
            target.value = "";
          }}
        />
        <span role="status" className="wrap-anywhere text-[0.8125rem] text-muted">
          {loaded && t("loaded", { file: loaded.file })}
        </span>
        {loaded?.replaced && (
          <Button size="sm" variant="ghost" onClick={() => edit(loaded.replaced)}>
            {t("undo")}
          </Button>
        )}
      </div>
    </Field>
  );
}
