import { Cpu } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { ModelFields } from "@/components/seats/model-fields";
import { Page } from "@/components/shell/page";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { PageHeader } from "@/components/ui/page-header";
import { Rows } from "@/components/ui/rows";
import { SaveForm } from "@/components/ui/save-form";
import { Select } from "@/components/ui/select";
import { TestedRow } from "@/components/ui/tested-row";
import { listModels } from "@/lib/operations/models/manage-models";
import { readDefaultSeat } from "@/lib/operations/seats/read-seats";
import { addModelAction, changeModelAction, removeModelAction, saveDefaultAction, testModelAction } from "./actions";

export const generateMetadata = titled((t) => t("seats.models.title"));

export default async function ModelsPage() {
  await signedIn();
  const [{ models, offeredKeys }, byDefault] = await Promise.all([load(listModels, {}), load(readDefaultSeat, {})]);
  const t = await getTranslations("seats.models");
  const all = await getTranslations();
  const fromEnvironment = byDefault.source === "environment";
  const chosen = [byDefault.kind, byDefault.id].filter(Boolean).join(":");

  const add = (
    <FormDialog
      button={{ label: t("add"), variant: "primary" }}
      title={t("add")}
      submitLabel={t("addSubmit")}
      onSubmit={addModelAction}
    >
      <ModelFields offeredKeys={offeredKeys} />
    </FormDialog>
  );
  return (
    <Shell>
      <Page>
        <PageHeader title={t("title")} description={t("description")} actions={add} />
        <Card flush>
          {models.length === 0 && !fromEnvironment && (
            <EmptyState icon={Cpu} title={t("none")} description={t("noneHelp")} />
          )}
          <Rows>
            {fromEnvironment && (
              <TestedRow
                name={byDefault.name ?? "SEKISHO_MODEL"}
                detail={t("environment")}
                test={testModelAction.bind(null, "environment")}
              />
            )}
            {models.map((model) => {
              const { id, name, baseUrl, key } = model;
              return (
                <TestedRow
                  key={id}
                  name={name}
                  detail={`${baseUrl ?? t("ownAddress")} · ${t(`keys.${key}`)}`}
                  badges={key === "unreadable" && <Badge tone="danger">{t("enterAgain")}</Badge>}
                  test={testModelAction.bind(null, id)}
                >
                  <FormDialog
                    button={{ label: t("change"), "aria-label": t("changeOf", { name }), size: "sm" }}
                    title={t("changeOf", { name })}
                    submitLabel={all("common.save")}
                    onSubmit={changeModelAction.bind(null, id)}
                  >
                    <ModelFields model={model} offeredKeys={offeredKeys} />
                  </FormDialog>
                  <FormDialog
                    button={{ label: t("remove"), "aria-label": t("removeOf", { name }), size: "sm", variant: "ghost" }}
                    title={t("removeOf", { name })}
                    description={t("removeHelp")}
                    submitLabel={t("remove")}
                    danger
                    onSubmit={removeModelAction.bind(null, id)}
                  />
                </TestedRow>
              );
            })}
          </Rows>
        </Card>
        <Card title={t("default")} description={t("defaultHelp")}>
          {fromEnvironment ? (
            <p>{t("defaultFromEnvironment")}</p>
          ) : (
            <SaveForm onSubmit={saveDefaultAction}>
              <Field
                name="modelId"
                label={t("default")}
                hideLabel
                error={byDefault.fault ? all(`seats.settings.faults.${byDefault.fault}`) : undefined}
              >
                <Select defaultValue={chosen}>
                  {byDefault.fault === "model-gone" && <option value={chosen}>{byDefault.name}</option>}
                  <option value="checklist">{all("conversation.seat.checklist")}</option>
                  <option value="agent">{all("conversation.seat.agent")}</option>
                  {models.map(({ id, name }) => (
                    <option key={id} value={`model:${id}`}>
                      {name}
                    </option>
                  ))}
                </Select>
              </Field>
            </SaveForm>
          )}
        </Card>
      </Page>
    </Shell>
  );
}
