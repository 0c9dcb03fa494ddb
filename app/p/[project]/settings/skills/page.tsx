import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import type { SearchParams } from "@/app/p/[project]/board/board-of";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { SkillForm } from "@/components/skills/skill-form";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Markdown } from "@/components/ui/markdown";
import { Tabs } from "@/components/ui/tabs";
import { SKILLS } from "@/lib/domain/audit/skill";
import { readProject } from "@/lib/operations/projects/read-project";
import { readSkill } from "@/lib/operations/skills/skill";
import { saveSkillAction } from "./actions";

export const generateMetadata = titled((t) => t("skills.title"));

type Props = { params: Promise<{ project: string }>; searchParams: Promise<SearchParams> };

export default async function SkillsPage({ params, searchParams }: Props) {
  const { project } = await params;
  const asked = (await searchParams).skill;
  const skill = SKILLS.find((name) => name === asked) ?? SKILLS[0];
  const [person, { id, roles }, { own, text, checks }, t] = await Promise.all([
    signedIn(),
    load(readProject, { project }),
    load(readSkill, { project, skill, language: await getLocale() }),
    getTranslations("skills"),
  ]);
  const tabs = SKILLS.map((name) => ({
    href: `/p/${project}/settings/skills?skill=${name}`,
    label: t(`names.${name}`),
    current: name === skill,
  }));
  return (
    <>
      <Tabs label={t("title")} tabs={tabs} className="-mt-3" />
      <Card
        title={t(`names.${skill}`)}
        description={t(own ? "own" : "builtIn", { user: t(`users.${skill}`), count: checks.length })}
      >
        {checks.map((check) => (
          <Disclosure key={check.id} summary={check.title}>
            <Markdown>{check.criteria}</Markdown>
          </Disclosure>
        ))}
      </Card>
      {roles.includes("owner") && (
        <Card title={t("replace")} description={t("replaceHelp")}>
          <SkillForm
            key={skill}
            draftKey={`skill:${person.id}:${id}:${skill}`}
            saved={text}
            own={own}
            save={saveSkillAction.bind(null, { project, skill })}
          />
        </Card>
      )}
    </>
  );
}
