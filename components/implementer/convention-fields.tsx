import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";

type Props = { source: "path" | "text"; title?: string; value?: string };

export function ConventionFields({ source, title, value }: Props) {
  const t = useTranslations("implementer.conventions");
  if (source === "path") {
    return (
      <Field name="path" label={t("path")} hint={t("pathHint")}>
        <Input required autoComplete="off" spellCheck={false} defaultValue={value} />
      </Field>
    );
  }
  return (
    <>
      <Field name="title" label={t("name")}>
        <Input required autoComplete="off" defaultValue={title} />
      </Field>
      <Field name="text" label={t("text")}>
        <Textarea required rows={10} defaultValue={value} />
      </Field>
    </>
  );
}
