import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { SaveForm } from "@/components/ui/save-form";
import { Textarea } from "@/components/ui/textarea";
import { readProject } from "@/lib/operations/projects/read-project";
import { readCheckSettings } from "@/lib/operations/verifier/check-settings";
import { saveCheckingAction } from "./actions";

export const generateMetadata = titled((t) => t("verifier.settings.title"));

const EXAMPLES = { frontendPaths: "shop/src/styles/", docsPaths: "*.md" };

export default async function CheckingPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ roles }, settings] = await Promise.all([
    load(readProject, { project }),
    load(readCheckSettings, { project }),
  ]);
  const t = await getTranslations("verifier.settings");
  const isOwner = roles.includes("owner");
  const fields = (
    <fieldset disabled={!isOwner} className="flex min-w-0 flex-col gap-4">
      <Checkbox
        name="checksByItself"
        defaultChecked={settings.checksByItself}
        label={t("byItself")}
        hint={t("byItselfHint")}
      />
      <p className="border-t pt-4 text-muted">{t("paths")}</p>
      <div className="grid gap-4 sm:grid-cols-2">
        {(["frontendPaths", "docsPaths"] as const).map((name) => (
          <Field key={name} name={name} label={t(name)} hint={t("pathsHint")}>
            <Textarea
              rows={4}
              spellCheck={false}
              className="font-mono"
              placeholder={EXAMPLES[name]}
              defaultValue={settings[name].join("\n")}
            />
          </Field>
        ))}
      </div>
    </fieldset>
  );
  return (
    <Card title={t("title")} description={t("description")}>
      {isOwner ? <SaveForm onSubmit={saveCheckingAction.bind(null, project)}>{fields}</SaveForm> : fields}
    </Card>
  );
}
