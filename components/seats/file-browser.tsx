"use client";

import { CornerLeftUp, FileText, Folder } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formText } from "@/components/ui/form-text";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { useAction } from "@/components/ui/use-action";
import type { FileView } from "@/lib/domain/seats/file-view";

type Props = { top: FileView; browse: Action<{ path: string; words?: string }, FileView> };

export function FileBrowser({ top, browse }: Props) {
  const t = useTranslations("seats.files");
  const [view, setView] = useState(top);
  const { run, error } = useAction(browse);
  const place = useRef<HTMLParagraphElement>(null);

  async function open(path: string) {
    const result = await run({ path });
    if (!result.ok) return;
    setView(result.value);
    // The button that was pressed is gone.
    place.current?.focus();
  }
  const row = (key: string, path: string, content: ReactNode) => (
    <li key={key}>
      <button
        type="button"
        className="wrap-anywhere flex w-full gap-2 rounded-md px-2 py-1.5 text-left hover:bg-subtle [&_svg]:h-lh [&_svg]:w-4 [&_svg]:shrink-0 [&_svg]:text-muted"
        onClick={() => open(path)}
      >
        {content}
      </button>
    </li>
  );

  return (
    <div className="flex flex-col gap-2">
      <Form
        className="flex-row! flex-wrap items-start gap-2!"
        onSubmit={(form) => browse({ path: "", words: formText(form, "words") })}
        onSuccess={setView}
      >
        <Field name="words" label={t("search")} hideLabel className="grow basis-40">
          <Input type="search" placeholder={t("search")} maxLength={200} />
        </Field>
        <SubmitButton variant="secondary">{t("submit")}</SubmitButton>
      </Form>
      <div className="flex items-center gap-1">
        {(view.path !== "" || view.kind === "matches") && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={t("up")}
            onClick={() => open(view.path.split("/").slice(0, -1).join("/"))}
          >
            <CornerLeftUp aria-hidden />
          </Button>
        )}
        <p ref={place} tabIndex={-1} className="wrap-anywhere font-mono text-[0.8125rem] text-muted outline-none">
          {view.path || t("top")}
        </p>
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {view.kind === "file" &&
        (view.text === null ? (
          <Notice>{t("unreadable")}</Notice>
        ) : (
          <pre className="wrap-anywhere whitespace-pre-wrap rounded-md border bg-subtle p-3 font-mono text-[0.8125rem]">
            {view.text}
          </pre>
        ))}
      {view.kind === "folder" && (
        <ul>
          {view.entries.map(({ name, kind }) =>
            row(
              name,
              view.path ? `${view.path}/${name}` : name,
              <>
                {kind === "folder" ? <Folder aria-hidden /> : <FileText aria-hidden />}
                {name}
              </>,
            ),
          )}
        </ul>
      )}
      {view.kind === "matches" && (
        <ul>
          {view.matches.map(({ path, line, text }) =>
            row(
              `${path}:${line}`,
              path,
              <span className="font-mono text-[0.8125rem]">
                <span className="block text-muted">{`${path}:${line}`}</span>
                {text}
              </span>,
            ),
          )}
        </ul>
      )}
      <p role="status" className="text-muted empty:hidden">
        {view.kind === "matches" && view.matches.length === 0
          ? t("nothing")
          : view.kind !== "file" && view.cut && t("cut")}
      </p>
    </div>
  );
}
