"use client";

import { FolderOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, startTransition, useRef, useState } from "react";
import { useWords } from "@/components/board/use-words";
import type { ActionResult } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { SentFile } from "@/lib/domain/imports/layout";
import type { ImportLine, ImportReport } from "@/lib/domain/imports/report";
import { chosenFiles } from "./chosen-files";
import { importsPath } from "./imports-address";
import { ReportView } from "./report-view";

type Source = { files: SentFile[] } | { repository: string } | { offer: string };
type Props = {
  project: string;
  repositories: { name: string; branch: string }[];
  offers: Omit<ImportLine, "source">[];
  /** Shown until there is a preview. */
  children: ReactNode;
};

export function ImportFlow({ project, repositories, offers, children }: Props) {
  const t = useTranslations("imports");
  const words = useWords();
  const locale = useLocale();
  const router = useRouter();
  const hydrated = useHydrated();
  const picker = useRef<HTMLInputElement>(null);
  const [preview, setPreview] = useState<{ source: Source; report: ImportReport } | null>(null);
  const [pressed, setPressed] = useState("");
  const { run, pending, error, clear } = useAction((work: () => Promise<ActionResult>) => work());

  // A folder is too large for a server action, so it goes to the same routes as the command's.
  async function send<T>(
    method: string,
    path: string,
    body: object | null,
    then: (reply: T) => void,
  ): Promise<ActionResult> {
    const headers = { "accept-language": locale, "content-type": "application/json" };
    const response = await fetch(`/api/v1/projects/${project}/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const reply = await response.json();
    if (!response.ok) return { ok: false, ...reply.error };
    then(reply);
    return { ok: true, value: null };
  }
  const look = (source: Source) =>
    send("POST", "import-previews", source, (report: ImportReport) => setPreview({ source, report }));

  function start(name: string, work: () => Promise<ActionResult>) {
    if (pending) return;
    setPressed(name);
    void run(work);
  }
  const acting = (name: string, work: () => Promise<ActionResult>) => ({
    disabled: !hydrated,
    pending: pending && pressed === name,
    onClick: () => start(name, work),
  });

  async function lookAt(chosen: File[]): Promise<ActionResult> {
    const files = await chosenFiles(chosen).catch(() => null);
    return files ? look({ files }) : { ok: false, code: "unreadable", message: t("source.unreadable") };
  }

  const failure = error && <Notice tone="danger">{error.message}</Notice>;
  if (preview) {
    const { source, report } = preview;
    const confirm = () =>
      send("POST", "imports", { ...source, digest: report.digest }, ({ id }: { id: string | null }) => {
        if (id) startTransition(() => router.push(importsPath(project, id)));
        else setPreview({ source, report: { ...report, changes: false } });
      });
    const actions = (
      <>
        <Button
          autoFocus
          onClick={() => {
            clear();
            setPreview(null);
          }}
        >
          {t("preview.cancel")}
        </Button>
        {report.changes && (
          <Button variant="primary" {...acting("confirm", confirm)}>
            {t("preview.confirm")}
          </Button>
        )}
      </>
    );
    return (
      <>
        <Card
          title={t("preview.title")}
          description={t(report.changes ? "preview.description" : "preview.nothingNew")}
          actions={actions}
        />
        {failure}
        <ReportView report={report} />
      </>
    );
  }

  const previewButton = (label: string, source: Source) => (
    <Button
      aria-label={t("source.previewOf", { source: label })}
      {...acting(JSON.stringify(source), () => look(source))}
    >
      {t("source.preview")}
    </Button>
  );
  return (
    <>
      {failure}
      <Card flush title={t("source.title")} className="wrap-anywhere">
        <Rows>
          {offers.map(({ id, by, at }) => {
            const label = t("source.offer", { name: words.name(by) });
            return (
              <Row key={id} title={label} detail={<Time value={at} />}>
                <Button {...acting(id, () => send("DELETE", `import-offers/${id}`, null, () => router.refresh()))}>
                  {t("source.discard")}
                </Button>
                {previewButton(label, { offer: id })}
              </Row>
            );
          })}
          {repositories.map(({ name, branch }) => (
            <Row key={name} title={t("source.repository", { name })} detail={t("source.repositoryHint", { branch })}>
              {previewButton(name, { repository: name })}
            </Row>
          ))}
          <Row title={t("source.folder")} detail={t("source.folderHint")}>
            <Button
              disabled={!hydrated}
              pending={pending && pressed === "folder"}
              onClick={() => picker.current?.click()}
            >
              <FolderOpen aria-hidden />
              {t("source.choose")}
            </Button>
            <input
              hidden
              ref={picker}
              type="file"
              {...{ webkitdirectory: "" }}
              onChange={({ target }) => {
                const chosen = [...(target.files ?? [])];
                // So that choosing the same folder again reads it again.
                target.value = "";
                start("folder", () => lookAt(chosen));
              }}
            />
          </Row>
        </Rows>
      </Card>
      {children}
    </>
  );
}
