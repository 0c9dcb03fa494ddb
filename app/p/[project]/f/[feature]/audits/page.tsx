import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { AuditPanel } from "@/app/p/[project]/audit-panel";
import { titled } from "@/app/titled";
import { Page } from "@/components/shell/page";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { listAudits } from "@/lib/operations/audit/read-audit";

export const generateMetadata = titled((t) => t("audit.title"));

export default async function AuditsPage({ params }: { params: Promise<{ project: string; feature: string }> }) {
  const { project, feature } = await params;
  const { title } = await load(listAudits, { project, feature });
  const t = await getTranslations("audit");
  return (
    <Page>
      <PageHeader eyebrow={`${title} #${feature}`} title={t("title")} />
      <Card>
        <AuditPanel project={project} feature={feature} />
      </Card>
    </Page>
  );
}
