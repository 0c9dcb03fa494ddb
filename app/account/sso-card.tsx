import { getTranslations } from "next-intl/server";
import { SsoNotice, type SsoQuery } from "@/app/sso";
import { CurrentPasswordField } from "@/components/people/account-fields";
import { Card } from "@/components/ui/card";
import { FormDialog } from "@/components/ui/form-dialog";
import { Time } from "@/components/ui/time";
import { currentSso } from "@/lib/auth/sso-provider";
import { linkAction, unlinkAction } from "./actions";

type Props = {
  hasPassword: boolean;
  identities: { issuer: string; label: string; createdAt: Date }[];
  query: SsoQuery;
};

export async function SsoCard({ hasPassword, identities, query }: Props) {
  const sso = currentSso();
  if (!sso) return null;
  const t = await getTranslations("accounts.sso");
  const provider = sso.name;
  const link = identities.find(({ issuer }) => issuer === sso.issuer);
  const move = link ? "unlink" : "link";
  return (
    <Card title={t("title")}>
      <SsoNotice query={query} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <p className="wrap-anywhere grow basis-56">
          {link
            ? t.rich("linked", {
                provider,
                label: link.label,
                day: () => <Time value={link.createdAt} format="date" />,
              })
            : t("notLinked", { provider })}
        </p>
        {hasPassword && (
          <FormDialog
            key={move}
            button={{ label: t(move, { provider }) }}
            title={t(move, { provider })}
            description={t(`${move}Help`, { provider })}
            submitLabel={t(`${move}Submit`)}
            danger={Boolean(link)}
            onSubmit={link ? unlinkAction : linkAction}
          >
            <CurrentPasswordField />
          </FormDialog>
        )}
      </div>
    </Card>
  );
}
