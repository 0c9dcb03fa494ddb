import { useTranslations } from "next-intl";
import { useWords } from "@/components/board/use-words";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";

type Props = { asOf: string; today: string; timeZone: string; todayHref: string };

export function AsOfNotice({ asOf, today, timeZone, todayHref }: Props) {
  const t = useTranslations("register.asOf");
  const day = useWords().day(asOf);
  return (
    <Notice
      action={
        <ButtonLink size="sm" href={todayHref} prefetch={false}>
          {t("today")}
        </ButtonLink>
      }
    >
      {t(asOf < today ? "past" : "future", { day, timeZone })}
    </Notice>
  );
}
