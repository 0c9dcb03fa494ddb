import { getLocale, getTranslations } from "next-intl/server";
import type { ActionResult } from "@/components/ui/action-result";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { currentSso } from "@/lib/auth/sso-provider";
import { ssoRefusalIn } from "@/lib/domain/people/sso";
import { describeRefusal } from "@/lib/i18n/describe-refusal";

export type SsoQuery = { sso?: unknown };

/** Why the trip to the provider came back empty-handed, if it did. */
export async function SsoNotice({ query }: { query: SsoQuery }) {
  const code = ssoRefusalIn(query.sso);
  if (!code) return null;
  return (
    <Notice tone="danger" className="mb-4">
      {describeRefusal({ code, values: {} }, await getLocale())}
    </Notice>
  );
}

type Props = { label: "signIn" | "join"; query: SsoQuery; start(): Promise<ActionResult> };

/** Goes above a password form, where a provider is set up. */
export async function SsoDoor({ label, query, start }: Props) {
  const sso = currentSso();
  if (!sso) return null;
  const t = await getTranslations("accounts.sso");
  return (
    <>
      <SsoNotice query={query} />
      <Form onSubmit={start} submitLabel={t(label, { provider: sso.name })} submitVariant="secondary" submitWide />
      <p className="my-4 flex items-center gap-3 text-[0.8125rem] text-muted before:grow before:border-t after:grow after:border-t">
        {t("or")}
      </p>
    </>
  );
}
