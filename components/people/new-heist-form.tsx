"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, startTransition, useState } from "react";
import { RepositoryFields } from "@/components/repositories/repository-fields";
import { DocumentField } from "@/components/shell/document-field";
import type { Action } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Textarea } from "@/components/ui/textarea";
import { useDraft } from "@/components/ui/use-draft";
import { viewerZone } from "@/components/ui/viewer-zone";
import { ProjectFields } from "./project-fields";

type Props = {
  adopt: boolean;
  person: { id: string; admin: boolean };
  /** Those in which the person may start a heist. */
  projects: { slug: string; name: string; repositories: string[] }[];
  /** The folders and addresses from which a repository may be attached. */
  places: string[];
  /** Empty for a new project. */
  firstChoice: string;
  /** Gives the new heist's address. */
  start: Action<FormData, string>;
  readUpload: Action<FormData, string>;
  /** Who would fill the seats, for each choice of project. */
  seatLines: Record<string, ReactNode>;
};

export function NewHeistForm({ adopt, person, projects, places, firstChoice, start, readUpload, seatLines }: Props) {
  const t = useTranslations("home.new");
  const repositories = useTranslations("repositories");
  const router = useRouter();
  const [objective, setObjective, discardObjective] = useDraft(`new:${person.id}:objective`);
  const [dossier, setDossier, discardDossier] = useDraft(`new:${person.id}:dossier`);
  const [project, setProject] = useState(firstChoice);

  async function submit(form: FormData) {
    form.set("timeZone", viewerZone());
    const result = await start(form);
    if (result.ok) {
      // One transition with the submit, so that the button stays busy until the heist shows.
      startTransition(() => router.push(result.value));
      discardObjective();
      if (!adopt) discardDossier();
    }
    return result;
  }

  const names = projects.find(({ slug }) => slug === project)?.repositories.join(", ");
  const about = adopt ? "onAdopt" : "onNew";
  const aside = names ? repositories(`${about}Attached`, { names }) : repositories(about);
  const door = adopt ? "adopt" : "grill";
  return (
    <Form onSubmit={submit} submitLabel={t(`${door}.submit`)} className="gap-5">
      <Field name="objective" label={t("objective")} hint={t(`${door}.objectiveHint`)}>
        <Textarea
          rows={2}
          value={objective}
          placeholder={t(`${door}.placeholder`)}
          onChange={(event) => setObjective(event.target.value)}
        />
      </Field>
      {!adopt && (
        <DocumentField
          name="dossier"
          label={t("dossier")}
          hint={t("dossierHint")}
          optional
          value={dossier}
          onChange={setDossier}
          readUpload={readUpload}
        />
      )}
      <RepositoryFields admin={person.admin} places={places} aside={aside} />
      <ProjectFields admin={person.admin} projects={projects} project={project} setProject={setProject} />
      {seatLines[project]}
    </Form>
  );
}
