import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { SkillForm } from "@/components/audit/skill-form";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Markdown } from "@/components/ui/markdown";
import { readAuditSkill } from "@/lib/operations/audit/audit-skill";
import { readProject } from "@/lib/operations/projects/read-project";
import { saveSkillAction } from "../../audit-actions";

export const generateMetadata = titled((t) => t("audit.skill.title"));

export default async function AuditSkillPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [person, { id, roles }, { own, text, checks }, t] = await Promise.all([
    signedIn(),
    load(readProject, { project }),
    load(readAuditSkill, { project, language: await getLocale() }),
    getTranslations("audit.skill"),
  ]);
  return (
    <>
      <Card title={t("title")} description={t(own ? "own" : "builtIn", { count: checks.length })}>
        {checks.map((check) => (
          <Disclosure key={check.id} summary={check.title}>
            <Markdown>{check.criteria}</Markdown>
          </Disclosure>
        ))}
      </Card>
      {roles.includes("owner") && (
        <Card title={t("replace")} description={t("replaceHelp")}>
          <SkillForm
            draftKey={`skill:${person.id}:${id}`}
            saved={text}
            own={own}
            save={saveSkillAction.bind(null, project)}
          />
        </Card>
      )}
    </>
  );
}
