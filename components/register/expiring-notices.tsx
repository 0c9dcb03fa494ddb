import { useTranslations } from "next-intl";
import { useWords } from "@/components/board/use-words";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";
import { registerHref } from "./register-address";

type Props = { expiring: { slug: string; name: string; count: number; expiresOn: string }[] };

export function ExpiringNotices({ expiring }: Props) {
  const t = useTranslations("register.expiring");
  const words = useWords();
  return expiring.map(({ slug, name, count, expiresOn }) => (
    <Notice
      key={slug}
      tone="warning"
      title={t("title", { count, project: name })}
      action={
        <ButtonLink size="sm" href={registerHref(slug, { status: "expiring", by: "me" })}>
          {t("review")}
        </ButtonLink>
      }
    >
      {t("help", { count, day: words.day(expiresOn) })}
    </Notice>
  ));
}
