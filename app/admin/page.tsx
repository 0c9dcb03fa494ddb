import { Link2, ShieldCheck } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { AccountFields, NewPasswordField } from "@/components/people/account-fields";
import { Avatar } from "@/components/shell/avatar";
import { Page } from "@/components/shell/page";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { FormDialog } from "@/components/ui/form-dialog";
import { PageHeader } from "@/components/ui/page-header";
import { Row, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { listAccounts } from "@/lib/operations/admin/list-accounts";
import { changeAccountAction, createAccountAction, resetPasswordAction } from "./actions";

export const generateMetadata = titled((t) => t("people.shell.admin"));

export default async function AdminPage() {
  const self = await signedIn();
  const { accounts } = await load(listAccounts, {});
  const t = await getTranslations("people.admin");
  const all = await getTranslations();

  const create = (
    <FormDialog
      button={{ label: t("create"), variant: "primary" }}
      title={t("create")}
      description={t("createHelp")}
      submitLabel={t("createSubmit")}
      onSubmit={createAccountAction}
    >
      <AccountFields own={false} />
    </FormDialog>
  );
  return (
    <Shell>
      <Page>
        <PageHeader title={all("people.shell.admin")} description={t("description")} actions={create} />
        <Card flush>
          <Rows>
            {accounts.map(({ id, name, email, admin, disabledAt, resetAt, sso }) => (
              <Row
                key={id}
                lead={<Avatar name={name} />}
                title={name}
                detail={
                  <>
                    {email}
                    {resetAt && (
                      <> · {all.rich("accounts.resetOn", { day: () => <Time value={resetAt} format="date" /> })}</>
                    )}
                  </>
                }
              >
                {sso && <Badge icon={Link2}>{all("accounts.sso.title")}</Badge>}
                {admin && <Badge icon={ShieldCheck}>{t("admin")}</Badge>}
                {disabledAt && <Badge tone="warning">{t("disabled")}</Badge>}
                {id !== self.id && (
                  <FormDialog
                    button={{ label: t("reset"), "aria-label": t("resetOf", { name }), size: "sm", variant: "ghost" }}
                    title={t("resetOf", { name })}
                    description={t("resetHelp")}
                    submitLabel={t("reset")}
                    onSubmit={resetPasswordAction.bind(null, id)}
                  >
                    <NewPasswordField label={all("people.account.newPassword")} />
                    <Checkbox
                      name="revokeTokens"
                      label={all("accounts.revokeTokens")}
                      hint={all("accounts.revokeTokensHint")}
                    />
                  </FormDialog>
                )}
                <FormDialog
                  button={{ label: t("change"), "aria-label": t("changeOf", { name }), size: "sm" }}
                  title={t("changeOf", { name })}
                  submitLabel={all("common.save")}
                  onSubmit={changeAccountAction.bind(null, id)}
                >
                  <div>
                    <Checkbox name="admin" label={t("admin")} hint={t("adminHint")} defaultChecked={admin} />
                    <Checkbox
                      name="disabled"
                      label={t("disabled")}
                      hint={t("disabledHint")}
                      defaultChecked={disabledAt !== null}
                    />
                  </div>
                </FormDialog>
              </Row>
            ))}
          </Rows>
        </Card>
      </Page>
    </Shell>
  );
}
