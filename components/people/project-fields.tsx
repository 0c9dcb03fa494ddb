import { useLocale, useTranslations } from "next-intl";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { LanguageField } from "./language-field";

type Props = {
  admin: boolean;
  projects: { slug: string; name: string }[];
  /** Empty for a new project. */
  project: string;
  setProject(slug: string): void;
};

/** One of the person's projects, or a new one. */
export function ProjectFields({ admin, projects, project, setProject }: Props) {
  const t = useTranslations("home.new");
  return (
    <>
      {projects.length > 0 && (
        <Field name="project" label={t("project")}>
          <Select value={project} onChange={(event) => setProject(event.target.value)}>
            {projects.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
            <option value="">{t("newProject")}</option>
          </Select>
        </Field>
      )}
      {project === "" && <NewProjectFields admin={admin} first={projects.length === 0} />}
    </>
  );
}

/** A first project has a name already, so that one sentence is enough to begin. */
function NewProjectFields({ admin, first }: { admin: boolean; first: boolean }) {
  const t = useTranslations("home.new");
  const settings = useTranslations("settings.general");
  const language = useLocale();
  return (
    <>
      <div className="grid gap-5 sm:grid-cols-[3fr_2fr]">
        <Field name="projectName" label={settings("name")} hint={t("projectHint")}>
          <Input required autoComplete="off" defaultValue={first ? t("firstProject") : ""} />
        </Field>
        <LanguageField label={settings("language")} hint={settings("languageHint")} value={language} />
      </div>
      {admin && (
        <Field name="workingAlone" label={t("justYou")} group>
          <Checkbox type="radio" value="no" label={t("team")} hint={t("teamHint")} defaultChecked />
          <Checkbox type="radio" value="yes" label={t("alone")} hint={t("aloneHint")} />
        </Field>
      )}
    </>
  );
}
