import Link from "next/link";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { importsPath } from "@/components/imports/imports-address";
import { ListCard, ReportView } from "@/components/imports/report-view";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { LinkRow } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { readImport, readImportedFile } from "@/lib/operations/imports/read-imports";

export const generateMetadata = titled((t) => t("imports.report.title"));

type Props = { params: Promise<{ project: string; importId: string }>; searchParams: Promise<{ file?: unknown }> };

export default async function ImportPage({ params, searchParams }: Props) {
  const { project, importId } = await params;
  const { file: path } = await searchParams;
  const t = await getTranslations("imports");
  const here = importsPath(project, importId);
  if (typeof path === "string") {
    const { text } = await load(readImportedFile, { project, importId, path });
    return (
      <Page>
        <PageHeader
          title={path}
          className="wrap-anywhere"
          actions={<ButtonLink href={here}>{t("report.back")}</ButtonLink>}
        />
        <Card>
          <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs">{text}</pre>
        </Card>
      </Page>
    );
  }

  const { by, at, source, files, ...report } = await load(readImport, { project, importId });
  const description = (
    <>
      {t("report.by", { name: by.name })} · <Time value={at} /> · {source ?? t("earlier.sent")}
    </>
  );
  const originals = files.map((file) => (
    <LinkRow
      key={file}
      href={`${here}?${new URLSearchParams({ file })}`}
      title={<span className="link font-mono font-normal text-xs">{file}</span>}
    />
  ));
  return (
    <Page>
      <PageHeader
        eyebrow={
          <Link href={importsPath(project)} className="underline">
            {t("title")}
          </Link>
        }
        title={t("report.title")}
        description={description}
      />
      <ReportView report={report} project={project} />
      <ListCard title={t("report.originals")} rows={originals} />
    </Page>
  );
}
