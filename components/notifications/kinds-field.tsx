import { useTranslations } from "next-intl";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { NOTICE_KINDS, type NoticeKind } from "@/lib/domain/notifications/notice";

type Props = { label: string; chosen: readonly NoticeKind[]; hints?: boolean };

export const kindsFrom = (form: FormData) => form.getAll("kinds") as NoticeKind[];

export function KindsField({ label, chosen, hints }: Props) {
  const t = useTranslations("notifications");
  return (
    <Field group name="kinds" label={label}>
      {NOTICE_KINDS.map((kind) => (
        <Checkbox
          key={kind}
          value={kind}
          label={t(`kinds.${kind}`)}
          hint={hints && t(`choices.hints.${kind}`)}
          defaultChecked={chosen.includes(kind)}
        />
      ))}
    </Field>
  );
}
