import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import type { ExpiryRange, RequestView } from "@/lib/domain/tolerance/tolerance";
import type { DraftField } from "./use-draft-fields";
import { useWords } from "./use-words";

type Props = { field: DraftField; expiry: ExpiryRange; request?: RequestView | null; control?: string | null };

/** The terms of a tolerance, asked for or granted. A request's terms are where the decider starts from. */
export function ToleranceFields({ field, expiry, request, control = request?.control }: Props) {
  const t = useTranslations("board.fields");
  const words = useWords();
  const { earliest, usual, latest, timeZone } = expiry;
  return (
    <div className="grid gap-4 @xl:grid-cols-2">
      <Field optional name="control" label={t("control")} hint={t("controlHint")}>
        <Textarea rows={1} {...field("control", control ?? "")} />
      </Field>
      <Field name="expiresOn" label={t("expiresOn")} hint={t("expiresOnHint", { timeZone, latest: words.day(latest) })}>
        <Input
          required
          type="date"
          min={earliest}
          max={latest}
          className="max-w-44"
          {...field("expiresOn", request?.expiresOn ?? usual)}
        />
      </Field>
    </div>
  );
}
