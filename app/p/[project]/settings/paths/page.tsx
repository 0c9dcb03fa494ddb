import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { PathRulesForm } from "@/components/scans/path-rules-form";
import { Card } from "@/components/ui/card";
import { writePathRules } from "@/lib/domain/scans/path-rules";
import { readProject } from "@/lib/operations/projects/read-project";
import { listPathRules } from "@/lib/operations/scans/path-rules";
import { savePathRulesAction } from "./actions";

export const generateMetadata = titled((t) => t("scans.paths.title"));

export default async function PathRulesPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [person, { id, roles }, { rules }] = await Promise.all([
    signedIn(),
    load(readProject, { project }),
    load(listPathRules, { project }),
  ]);
  const t = await getTranslations("scans.paths");
  const saved = writePathRules(rules);
  return (
    <Card title={t("title")} description={t("description")}>
      {roles.includes("owner") ? (
        <PathRulesForm
          draftKey={`paths:${person.id}:${id}`}
          saved={saved}
          save={savePathRulesAction.bind(null, project)}
        />
      ) : saved ? (
        <pre className="wrap-anywhere whitespace-pre-wrap font-mono">{saved}</pre>
      ) : (
        <p className="text-muted">{t("none")}</p>
      )}
    </Card>
  );
}
