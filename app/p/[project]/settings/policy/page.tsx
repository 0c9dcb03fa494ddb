import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { PolicyFields } from "@/components/register/policy-fields";
import { Card } from "@/components/ui/card";
import { SaveForm } from "@/components/ui/save-form";
import { readProject } from "@/lib/operations/projects/read-project";
import { readPolicy } from "@/lib/operations/tolerance/policy";
import { savePolicyAction } from "./actions";

export const generateMetadata = titled((t) => t("register.policy.title"));

export default async function PolicyPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ roles }, policy] = await Promise.all([load(readProject, { project }), load(readPolicy, { project })]);
  const t = await getTranslations("register.policy");
  return (
    <Card title={t("heading")} description={t("description")}>
      {roles.includes("owner") ? (
        <SaveForm onSubmit={savePolicyAction.bind(null, project)}>
          <PolicyFields policy={policy} />
        </SaveForm>
      ) : (
        <PolicyFields disabled policy={policy} />
      )}
    </Card>
  );
}
