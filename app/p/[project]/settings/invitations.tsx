import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { EMAIL_INPUT } from "@/components/people/account-fields";
import { LanguageField } from "@/components/people/language-field";
import { RoleNames } from "@/components/people/role-names";
import { RolesField } from "@/components/people/roles-field";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { Row, Rows } from "@/components/ui/rows";
import { Select } from "@/components/ui/select";
import { Time } from "@/components/ui/time";
import type { Language } from "@/lib/domain/language";
import { listHeists } from "@/lib/operations/heists/list-heists";
import { listInvitations } from "@/lib/operations/invitations/list-invitations";
import { inviteAction, withdrawInvitationAction } from "./actions";

export async function Invitations({ project, language }: { project: string; language: Language }) {
  const [{ invitations }, { heists }] = await Promise.all([
    load(listInvitations, { project }),
    load(listHeists, { project }),
  ]);
  const t = await getTranslations("settings.invitations");
  const people = await getTranslations("people.fields");

  const invite = (
    <FormDialog
      button={{ label: t("invite"), variant: "primary" }}
      title={t("invite")}
      submitLabel={t("submit")}
      onSubmit={inviteAction.bind(null, project)}
    >
      <RolesField />
      <Field name="email" label={people("email")} hint={t("emailHint")} optional>
        <Input {...EMAIL_INPUT} autoComplete="off" />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <LanguageField label={t("language")} value={language} />
        <Field name="heist" label={t("landing")}>
          <Select>
            <option value="">{t("landOnProject")}</option>
            {heists.map(({ slug, title }) => (
              <option key={slug} value={slug}>
                {title}
              </option>
            ))}
          </Select>
        </Field>
      </div>
    </FormDialog>
  );
  return (
    <Card flush title={t("title")} description={t("description")} actions={invite}>
      {invitations.length > 0 && (
        <Rows>
          {invitations.map(({ id, email, roles, expiresAt }) => (
            <Row
              key={id}
              title={email ?? t("anyone")}
              detail={t.rich("expires", { time: () => <Time value={expiresAt} /> })}
            >
              <RoleNames roles={roles} />
              <FormDialog
                button={{ label: t("withdraw"), size: "sm" }}
                title={t("withdrawTitle")}
                description={t("withdrawHelp")}
                submitLabel={t("withdraw")}
                danger
                onSubmit={withdrawInvitationAction.bind(null, project, id)}
              />
            </Row>
          ))}
        </Rows>
      )}
    </Card>
  );
}
