import { BookText } from "lucide-react";
import Link from "next/link";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { ConventionFields } from "@/components/implementer/convention-fields";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { Markdown } from "@/components/ui/markdown";
import { Notice } from "@/components/ui/notice";
import { Rows } from "@/components/ui/rows";
import { SaveForm } from "@/components/ui/save-form";
import { SubmitButton } from "@/components/ui/submit-button";
import { MOST_RETURNS_ALLOWED } from "@/lib/domain/implementer/returns";
import { listConventions } from "@/lib/operations/conventions/manage-conventions";
import { readImplementerSettings } from "@/lib/operations/implementer/read-changes";
import { readProject } from "@/lib/operations/projects/read-project";
import { digestConventionAction, removeConventionAction, saveConventionAction, setReturnsAction } from "./actions";

export const generateMetadata = titled((t) => t("implementer.title"));

const TONES = {
  digested: "success",
  digesting: "info",
  whole: "neutral",
  short: "neutral",
  failed: "warning",
  unread: "danger",
} as const;

export default async function ImplementerSettingsPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ roles }, { conventions }, { returns, seated }, all, t] = await Promise.all([
    load(readProject, { project }),
    load(listConventions, { project }),
    load(readImplementerSettings, { project }),
    getTranslations(),
    getTranslations("implementer.conventions"),
  ]);
  const owns = roles.includes("owner");
  const adding = (["path", "text"] as const).map((source) => (
    <FormDialog
      key={source}
      button={{ label: t(`add.${source}`) }}
      title={t(`add.${source}`)}
      submitLabel={all("common.save")}
      onSubmit={saveConventionAction.bind(null, { project })}
    >
      <ConventionFields source={source} />
    </FormDialog>
  ));
  const toSeats = (
    <ButtonLink size="sm" href={`/p/${project}/settings/seats`}>
      {all("implementer.open.seats")}
    </ButtonLink>
  );
  return (
    <>
      {!seated && <Notice action={toSeats}>{t("noModel")}</Notice>}
      <Card flush title={t("title")} description={t("description")} actions={owns && adding}>
        {conventions.length === 0 && <EmptyState icon={BookText} title={t("none")} description={t("noneHelp")} />}
        <Rows>
          {conventions.map(({ id, title, path, text, state, digest, runId, heist }) => (
            <li key={id} className="px-4 py-3">
              <div className="flex flex-wrap items-center gap-2">
                <h3 className="wrap-anywhere font-medium">{title}</h3>
                <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>
                {runId && (
                  <Link href={`/p/${project}/h/${heist}/runs/${runId}`} prefetch={false} className="link text-xs">
                    {all("runs.open")}
                  </Link>
                )}
                {owns && (
                  <div className="ml-auto flex flex-wrap items-start gap-2">
                    {seated && (state === "whole" || state === "failed") && (
                      <Form onSubmit={digestConventionAction.bind(null, { project, id })}>
                        <SubmitButton variant="secondary" size="sm" className="self-start">
                          {t("digest")}
                        </SubmitButton>
                      </Form>
                    )}
                    <FormDialog
                      button={{ label: t("edit"), "aria-label": t("editOf", { title }), size: "sm" }}
                      title={t("editOf", { title })}
                      submitLabel={all("common.save")}
                      onSubmit={saveConventionAction.bind(null, { project, id })}
                    >
                      <ConventionFields source={path ? "path" : "text"} title={title} value={path ?? text ?? ""} />
                    </FormDialog>
                    <FormDialog
                      button={{
                        label: t("remove"),
                        "aria-label": t("removeOf", { title }),
                        size: "sm",
                        variant: "ghost",
                      }}
                      title={t("removeOf", { title })}
                      description={t(path ? "removeFileHelp" : "removeTextHelp")}
                      submitLabel={t("remove")}
                      danger
                      onSubmit={removeConventionAction.bind(null, { project, id })}
                    />
                  </div>
                )}
              </div>
              {state === "unread" && <p className="mt-1 text-muted">{t("unreadHelp")}</p>}
              {Object.entries({ showDigest: digest, showSource: text } as const).map(
                ([label, shown]) =>
                  shown && (
                    <Disclosure key={label} summary={t(label as "showDigest" | "showSource", { count: shown.length })}>
                      <Markdown>{shown}</Markdown>
                    </Disclosure>
                  ),
              )}
            </li>
          ))}
        </Rows>
      </Card>
      <Card title={all("implementer.cap.title")} description={all("implementer.cap.description", { returns })}>
        {owns && (
          <SaveForm onSubmit={setReturnsAction.bind(null, project)}>
            <Field name="returns" label={all("implementer.cap.label")}>
              <Input
                required
                type="number"
                min={1}
                max={MOST_RETURNS_ALLOWED}
                defaultValue={returns}
                className="max-w-28"
              />
            </Field>
          </SaveForm>
        )}
      </Card>
    </>
  );
}
