import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { LanguageField } from "@/components/people/language-field";
import { LANGUAGE_NAMES } from "@/components/shell/language-names";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { SaveForm } from "@/components/ui/save-form";
import { Select } from "@/components/ui/select";
import { readProject } from "@/lib/operations/projects/read-project";
import { saveProjectAction, setWorkingAloneAction } from "../actions";

export const generateMetadata = titled((t) => t("settings.general.title"));

export default async function GeneralPage({ params }: { params: Promise<{ project: string }> }) {
  const [{ admin }, project] = await Promise.all([signedIn(), load(readProject, await params)]);
  const { slug, name, language, timeZone, workingAlone, roles } = project;
  const t = await getTranslations("settings");
  const zones = new Set(["UTC", timeZone, ...Intl.supportedValuesOf("timeZone")]);
  const turn = t(workingAlone ? "alone.turnOff" : "alone.turnOn");

  const switchAlone = (
    <FormDialog
      button={{ label: turn }}
      title={turn}
      description={t(workingAlone ? "alone.turnOffHelp" : "alone.turnOnHelp")}
      submitLabel={t("alone.confirm")}
      onSubmit={setWorkingAloneAction.bind(null, slug, !workingAlone)}
    />
  );
  return (
    <>
      <Card title={t("general.project")}>
        {roles.includes("owner") ? (
          <SaveForm onSubmit={saveProjectAction.bind(null, slug)}>
            <Field name="name" label={t("general.name")}>
              <Input required defaultValue={name} />
            </Field>
            <div className="grid gap-4 sm:grid-cols-2">
              <LanguageField label={t("general.language")} hint={t("general.languageHint")} value={language} />
              <Field name="timeZone" label={t("general.timeZone")} hint={t("general.timeZoneHint")}>
                <Select defaultValue={timeZone}>
                  {[...zones].map((zone) => (
                    <option key={zone}>{zone}</option>
                  ))}
                </Select>
              </Field>
            </div>
          </SaveForm>
        ) : (
          <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2 [&_dt]:text-muted">
            <dt>{t("general.name")}</dt>
            <dd>{name}</dd>
            <dt>{t("general.language")}</dt>
            <dd>{LANGUAGE_NAMES[language]}</dd>
            <dt>{t("general.timeZone")}</dt>
            <dd>{timeZone}</dd>
          </dl>
        )}
      </Card>
      <Card title={t("alone.title")} description={t("alone.description")} actions={admin && switchAlone}>
        <p className="flex flex-wrap gap-2">
          <Badge tone={workingAlone ? "warning" : "neutral"}>{t(workingAlone ? "alone.on" : "alone.off")}</Badge>
          {t(workingAlone ? "alone.onHelp" : "alone.offHelp")}
        </p>
      </Card>
    </>
  );
}
