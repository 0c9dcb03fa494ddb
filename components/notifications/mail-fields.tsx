import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { MAIL_SECURITIES, type MailSecurity } from "@/lib/domain/notifications/notice";

type Stored = { host: string; port: number; security: MailSecurity; username: string | null; sender: string };

const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false } as const;

export function MailFields({ server }: { server: Stored | null }) {
  const t = useTranslations("notifications.mail");
  return (
    <>
      <div className="grid grid-cols-[1fr_6rem] gap-4">
        <Field name="host" label={t("host")}>
          <Input required {...VERBATIM} placeholder="smtp.example.com" defaultValue={server?.host} />
        </Field>
        <Field name="port" label={t("port")}>
          <Input required type="number" min={1} max={65_535} defaultValue={server?.port ?? 587} />
        </Field>
      </div>
      <Field name="security" label={t("security")} hint={t("securityHint")}>
        <Select defaultValue={server?.security}>
          {MAIL_SECURITIES.map((security) => (
            <option key={security} value={security}>
              {t(`securities.${security}`)}
            </option>
          ))}
        </Select>
      </Field>
      <Field name="username" label={t("username")} optional>
        <Input {...VERBATIM} defaultValue={server?.username ?? ""} />
      </Field>
      <Field
        name="password"
        label={t("password")}
        hint={t(server?.username ? "passwordKept" : "passwordHint")}
        optional
      >
        <Input type="password" autoComplete="new-password" />
      </Field>
      <Field name="sender" label={t("sender")}>
        <Input required type="email" {...VERBATIM} placeholder="sekisho@example.com" defaultValue={server?.sender} />
      </Field>
    </>
  );
}
