import { useTranslations } from "next-intl";
import { useWords } from "@/components/board/use-words";
import { historyHref } from "@/components/ledger/history-address";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";
import { type RegisterParams, registerHref } from "./register-address";

type Props = {
  project: string;
  params: RegisterParams;
  view: { asOf: string; today: string; timeZone: string; reversed: boolean };
};

/** Which day or period the register shows, when that is not simply today. */
export function AsOfNotice({ project, params, view: { asOf, today, timeZone, reversed } }: Props) {
  const t = useTranslations("register.asOf");
  const words = useWords();
  const { from } = params;
  const values = { day: words.day(asOf), from: from ? words.day(from) : "", timeZone };
  if (reversed) return <Notice tone="warning">{t("reversed", values)}</Notice>;
  const actions = (
    <>
      {from && asOf <= today && (
        <ButtonLink size="sm" href={`${historyHref({ project }, { from, to: asOf })}#pack`} prefetch={false}>
          {t("pack")}
        </ButtonLink>
      )}
      <ButtonLink size="sm" href={registerHref(project, { ...params, from: "", asOf: "", page: "" })} prefetch={false}>
        {t("today")}
      </ButtonLink>
    </>
  );
  return (
    <Notice title={from && t("period", values)} action={actions}>
      {asOf !== today && t(asOf < today ? "past" : "future", values)}
    </Notice>
  );
}
