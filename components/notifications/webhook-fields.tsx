import { useTranslations } from "next-intl";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { NOTICE_KINDS, type NoticeKind, WEBHOOK_FORMATS, type WebhookFormat } from "@/lib/domain/notifications/notice";
import { KindsField } from "./kinds-field";

type Stored = { name: string; format: WebhookFormat; kinds: NoticeKind[]; allowPrivate: boolean };

export function WebhookFields({ webhook }: { webhook?: Stored }) {
  const t = useTranslations("notifications.webhooks");
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field name="name" label={t("name")} hint={t("nameHint")}>
          <Input required autoComplete="off" defaultValue={webhook?.name} />
        </Field>
        <Field name="format" label={t("format")}>
          <Select defaultValue={webhook?.format}>
            {WEBHOOK_FORMATS.map((format) => (
              <option key={format} value={format}>
                {t(`formats.${format}`)}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <Field name="url" label={t("url")} hint={t(webhook ? "urlKept" : "urlHint")}>
        <Input required={!webhook} inputMode="url" autoComplete="off" autoCapitalize="none" spellCheck={false} />
      </Field>
      <KindsField label={t("kinds")} chosen={webhook?.kinds ?? NOTICE_KINDS} />
      <div className="border-t pt-3">
        <Checkbox
          name="allowPrivate"
          label={t("allowPrivate")}
          hint={t("allowPrivateHint")}
          defaultChecked={webhook?.allowPrivate}
        />
        {webhook && <Checkbox name="newSecret" label={t("newSecret")} hint={t("newSecretHint")} />}
      </div>
    </>
  );
}
