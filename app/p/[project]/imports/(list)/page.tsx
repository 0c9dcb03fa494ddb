import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { ImportFlow } from "@/components/imports/import-flow";
import { importsPath } from "@/components/imports/imports-address";
import { Page } from "@/components/shell/page";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { LinkRow, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { listImports } from "@/lib/operations/imports/read-imports";
import { readProject } from "@/lib/operations/projects/read-project";
import { listRepositories } from "@/lib/operations/repositories/list-repositories";

export const generateMetadata = titled((t) => t("imports.title"));

export default async function ImportsPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ roles }, { imports, offers }, { repositories }, t] = await Promise.all([
    load(readProject, { project }),
    load(listImports, { project }),
    load(listRepositories, { project }),
    getTranslations("imports"),
  ]);
  const earlier = imports.length > 0 && (
    <Card flush title={t("earlier.title")}>
      <Rows>
        {imports.map(({ id, source, by, at }) => (
          <LinkRow
            key={id}
            href={importsPath(project, id)}
            title={source ?? t("earlier.sent")}
            detail={t("report.by", { name: by.name })}
          >
            <Time value={at} className="text-muted" />
          </LinkRow>
        ))}
      </Rows>
    </Card>
  );
  return (
    <Page>
      <PageHeader title={t("title")} description={t("description")} />
      {roles.includes("owner") ? (
        <ImportFlow
          project={project}
          offers={offers}
          repositories={repositories.map(({ name, branch }) => ({ name, branch }))}
        >
          {earlier}
        </ImportFlow>
      ) : (
        <>
          <Notice tone="neutral">{t("source.ownersOnly")}</Notice>
          {earlier}
        </>
      )}
    </Page>
  );
}
