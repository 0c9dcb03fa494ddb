"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { AuditFile } from "@/lib/domain/audit/audit-view";

const MARKS: Record<string, string> = { "+": "bg-success-soft", "-": "bg-danger-soft", "@": "bg-subtle text-muted" };

function Lines({ lines, numbered }: { lines: string[]; numbered: boolean }) {
  return (
    <div className="rounded-md border py-1 font-mono text-xs/5">
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a snapshot's lines never change
        <div key={index} className={clsx("flex gap-3 px-2", !numbered && MARKS[line[0] ?? ""])}>
          {numbered && <span className="w-8 shrink-0 select-none text-right text-muted">{index + 1}</span>}
          <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">{line}</span>
        </div>
      ))}
    </div>
  );
}

export function FileText({ file: { text, diff, unread } }: { file: AuditFile }) {
  const t = useTranslations("audit");
  const [whole, setWhole] = useState(!diff?.length);
  if (unread) return <p className="text-muted">{t(`unread.${unread}`)}</p>;
  return (
    <div className="flex flex-col gap-2">
      {text !== null && Boolean(diff?.length) && (
        <Button size="sm" className="self-start" onClick={() => setWhole(!whole)}>
          {t(whole ? "scope.showDiff" : "scope.showWhole")}
        </Button>
      )}
      <Lines numbered={whole} lines={whole ? (text ?? "").replace(/\n$/, "").split("\n") : (diff ?? [])} />
    </div>
  );
}

type Props = { path: string; summary: ReactNode; read: Action<string, AuditFile> };

/** A file that is fetched when it is first unfolded. */
export function FileView({ path, summary, read }: Props) {
  const t = useTranslations("audit.scope");
  const { run, pending, error } = useAction(read);
  const [file, setFile] = useState<AuditFile | null>(null);
  async function load() {
    const result = await run(path);
    if (result.ok) setFile(result.value);
  }
  return (
    <Disclosure summary={summary} onToggle={({ currentTarget }) => currentTarget.open && !file && !pending && load()}>
      {file && <FileText file={file} />}
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!file && !error && <p className="text-muted">{t("loading")}</p>}
    </Disclosure>
  );
}
