import { ScrollText } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { readUpload } from "@/app/read-upload";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { ConstitutionForm } from "@/components/people/constitution-form";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { Markdown } from "@/components/ui/markdown";
import { readProject } from "@/lib/operations/projects/read-project";
import { readProjectConstitution } from "@/lib/operations/projects/read-project-constitution";
import { saveConstitutionAction } from "../actions";

export const generateMetadata = titled((t) => t("settings.constitution.title"));

export default async function ConstitutionPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [person, { id, roles }, { constitution, ...rules }] = await Promise.all([
    signedIn(),
    load(readProject, { project }),
    load(readProjectConstitution, { project }),
  ]);
  const t = await getTranslations("settings.constitution");
  const written = constitution.trim() !== "";
  return (
    <>
      <Card title={t("title")} description={t("description")}>
        {roles.includes("owner") ? (
          <ConstitutionForm
            draftKey={`constitution:${person.id}:${id}`}
            saved={constitution}
            save={saveConstitutionAction.bind(null, project)}
            readUpload={readUpload}
          />
        ) : written ? (
          <Markdown>{constitution}</Markdown>
        ) : (
          <EmptyState icon={ScrollText} title={t("none")} description={t("noneHelp")} />
        )}
      </Card>
      {written && (
        <Card title={t("read")} description={t("readHelp")}>
          {(["commandments", "constraints"] as const).map((kind) => (
            <Disclosure key={kind} summary={t(kind, { count: rules[kind].length })}>
              <ul className="list-disc space-y-1 pl-4">
                {[...new Set(rules[kind])].map((rule) => (
                  <li key={rule} className="wrap-anywhere">
                    {rule}
                  </li>
                ))}
              </ul>
            </Disclosure>
          ))}
        </Card>
      )}
    </>
  );
}
