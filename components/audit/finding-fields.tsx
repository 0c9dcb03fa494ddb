import { useTranslations } from "next-intl";
import { SeverityOptions } from "@/components/board/severity-options";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { GATES } from "@/lib/domain/gates/gates";
import type { AuditDraft } from "./use-audit-draft";

/** The id of the list of paths that a file's box offers. */
export const PATHS = "audit-paths";

/** For a finding that may return to any gate of any of these features. An audit's stays with its own. */
export type FreeReturn = { features: string[]; usual: string };

type Props = { name: string; draft: AuditDraft; returnTo?: FreeReturn };

export function FindingFields({ name, draft: { field }, returnTo }: Props) {
  const t = useTranslations("board");
  const own = useTranslations("audit.form");
  return (
    <div className="grid gap-x-2 gap-y-3 sm:grid-cols-2">
      <Field name={`${name}.title`} label={t("fields.title")} className="sm:col-span-2">
        <Input required autoComplete="off" {...field(`${name}.title`)} />
      </Field>
      <Field name={`${name}.severity`} label={t("fields.severity")}>
        <Select required {...field(`${name}.severity`)}>
          <option value="">{t("fields.chooseSeverity")}</option>
          <SeverityOptions />
        </Select>
      </Field>
      {returnTo && (
        <Field name={`${name}.feature`} label={own("feature")} className="sm:col-start-1">
          <Select {...field(`${name}.feature`, returnTo.usual)}>
            {returnTo.features.map((slug) => (
              <option key={slug} value={slug}>
                #{slug}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Field name={`${name}.gate`} label={t("fields.returnTo")}>
        <Select required {...field(`${name}.gate`, returnTo ? "" : `${AUDIT_GATE}`)}>
          {returnTo && <option value="">{own("chooseGate")}</option>}
          {GATES.slice(0, returnTo ? undefined : AUDIT_GATE).map((gate) => (
            <option key={gate} value={gate}>
              {gate} · {t(`gates.${gate}`)}
            </option>
          ))}
        </Select>
      </Field>
      <Field name={`${name}.evidence`} label={own("evidence")} className="sm:col-span-2">
        <Textarea required rows={2} {...field(`${name}.evidence`)} />
      </Field>
      <Field optional name={`${name}.path`} label={own("file")}>
        <Input list={PATHS} autoComplete="off" autoCapitalize="none" spellCheck={false} {...field(`${name}.path`)} />
      </Field>
      {!returnTo && (
        <>
          <Field optional name={`${name}.line`} label={own("line")}>
            <Input type="number" min={1} {...field(`${name}.line`)} />
          </Field>
          <Field optional name={`${name}.quote`} label={own("quote")} className="sm:col-span-2">
            <Textarea rows={1} className="font-mono" spellCheck={false} {...field(`${name}.quote`)} />
          </Field>
        </>
      )}
    </div>
  );
}
