import { FolderGit2, GitBranch, KeyRound } from "lucide-react";
import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { CredentialField, RepositoryFields } from "@/components/repositories/repository-fields";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { Row, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { readProject } from "@/lib/operations/projects/read-project";
import { listAllowedPlaces } from "@/lib/operations/repositories/allowed-places";
import { listRepositories } from "@/lib/operations/repositories/list-repositories";
import { attachAction, checkAction, detachAction } from "./actions";

export const generateMetadata = titled((t) => t("repositories.title"));

export default async function RepositoriesPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ admin }, { roles }, { repositories }, { places }] = await Promise.all([
    signedIn(),
    load(readProject, { project }),
    load(listRepositories, { project }),
    load(listAllowedPlaces, {}),
  ]);
  const t = await getTranslations("repositories");
  const language = await getLocale();
  const owns = roles.includes("owner");

  const attach = owns && (
    <FormDialog
      button={{ label: t("attach"), variant: "primary" }}
      title={t("attach")}
      description={t("attachHelp")}
      submitLabel={t("attachSubmit")}
      onSubmit={attachAction.bind(null, project)}
    >
      <RepositoryFields admin={admin} places={places.map(({ place }) => place)} />
    </FormDialog>
  );
  return (
    <Card flush title={t("title")} description={t("description")} actions={attach}>
      {repositories.length === 0 ? (
        <EmptyState icon={FolderGit2} title={t("none")} description={t("noneHelp")} />
      ) : (
        <Rows>
          {repositories.map(({ name, location, kind, branch, commit, hasCredential, checkedAt, fault }) => (
            <Row
              key={name}
              title={name}
              detail={
                <>
                  <span className="wrap-anywhere block">{location}</span>
                  <span className="wrap-anywhere block">
                    <GitBranch aria-hidden className="inline size-3.5" /> {branch} ·{" "}
                    <span className="font-mono">{shortCommit(commit)}</span> · {t("checked")} <Time value={checkedAt} />
                  </span>
                  {fault && <span className="wrap-anywhere block text-danger">{describeRefusal(fault, language)}</span>}
                </>
              }
            >
              {fault && <Badge tone="danger">{t("failing")}</Badge>}
              {hasCredential && <Badge icon={KeyRound}>{t(kind === "ssh" ? "fields.key" : "fields.token")}</Badge>}
              {owns && (
                <>
                  <FormDialog
                    button={{ label: t("check"), "aria-label": t("checkOf", { name }), size: "sm" }}
                    title={t("checkOf", { name })}
                    description={t("checkHelp")}
                    submitLabel={t("check")}
                    onSubmit={checkAction.bind(null, project, name)}
                  >
                    <Field name="branch" label={t("fields.branch")}>
                      <Input required autoComplete="off" spellCheck={false} defaultValue={branch} />
                    </Field>
                    <CredentialField kind={kind} replacing={hasCredential} />
                  </FormDialog>
                  <FormDialog
                    button={{ label: t("detach"), "aria-label": t("detachOf", { name }), size: "sm", variant: "ghost" }}
                    title={t("detachOf", { name })}
                    description={t("detachHelp")}
                    submitLabel={t("detach")}
                    danger
                    onSubmit={detachAction.bind(null, project, name)}
                  />
                </>
              )}
            </Row>
          ))}
        </Rows>
      )}
    </Card>
  );
}
