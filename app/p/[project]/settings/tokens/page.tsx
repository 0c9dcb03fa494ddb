import { KeyRound } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { Row, Rows } from "@/components/ui/rows";
import { Select } from "@/components/ui/select";
import { Time } from "@/components/ui/time";
import { rightsTo, SCOPES } from "@/lib/domain/access";
import { TOKEN_DAYS, USUAL_TOKEN_DAYS } from "@/lib/domain/people/token-terms";
import { listTokens } from "@/lib/operations/projects/list-tokens";
import { readProject } from "@/lib/operations/projects/read-project";
import { createTokenAction, revokeTokenAction } from "../actions";

export const generateMetadata = titled((t) => t("settings.tokens.title"));

export default async function TokensPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ roles }, { tokens }] = await Promise.all([load(readProject, { project }), load(listTokens, { project })]);
  const t = await getTranslations("settings.tokens");
  const scopes = SCOPES.filter((scope) => rightsTo(scope).roles.some((role) => roles.includes(role)));

  const create = (
    <FormDialog
      button={{ label: t("create"), variant: "primary" }}
      title={t("create")}
      submitLabel={t("submit")}
      onSubmit={createTokenAction.bind(null, project)}
    >
      <Field name="name" label={t("name")} hint={t("nameHint")}>
        <Input required autoComplete="off" />
      </Field>
      <Field name="scope" label={t("scope")} group>
        {scopes.map((scope) => (
          <Checkbox key={scope} type="radio" required value={scope} label={scope} hint={t(`scopes.${scope}`)} />
        ))}
        {roles.includes("owner") && <Checkbox type="radio" value="ci" label={t("ciLabel")} hint={t("scopes.ci")} />}
      </Field>
      <Field name="expiresAt" label={t("term")}>
        <Select defaultValue={USUAL_TOKEN_DAYS}>
          {TOKEN_DAYS.map((days) => (
            <option key={days} value={days}>
              {t("inDays", { days })}
            </option>
          ))}
          <option value="">{t("never")}</option>
        </Select>
      </Field>
    </FormDialog>
  );
  return (
    <Card flush title={t("title")} description={t("description")} actions={create}>
      {tokens.length === 0 ? (
        <EmptyState icon={KeyRound} title={t("none")} description={t("noneHelp")} />
      ) : (
        <Rows>
          {tokens.map(({ id, name, scope, owner, expiresAt, expired, lastUsedAt }) => (
            <Row
              key={id}
              title={name}
              detail={
                <>
                  {owner?.name ?? t("ciOwner")} ·{" "}
                  {lastUsedAt
                    ? t.rich("lastUsed", { when: () => <Time value={lastUsedAt} format="relative" /> })
                    : t("neverUsed")}{" "}
                  ·{" "}
                  {expiresAt
                    ? t.rich(expired ? "expiredOn" : "expiresOn", {
                        day: () => <Time value={expiresAt} format="date" />,
                      })
                    : t("noExpiry")}
                </>
              }
            >
              {expired && <Badge tone="warning">{t("expired")}</Badge>}
              <Badge icon={KeyRound}>{scope}</Badge>
              <FormDialog
                button={{ label: t("revoke"), "aria-label": t("revokeOf", { name }), size: "sm" }}
                title={t("revokeOf", { name })}
                description={t("revokeHelp")}
                submitLabel={t("revoke")}
                danger
                onSubmit={revokeTokenAction.bind(null, project, id)}
              />
            </Row>
          ))}
        </Rows>
      )}
    </Card>
  );
}
