import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button-link";
import { ENTRIES_PER_PAGE } from "@/lib/domain/tolerance/register";
import { type RegisterParams, registerHref } from "./register-address";

type Props = { project: string; params: RegisterParams; page: number; count: number };

export function RegisterPager({ project, params, page, count }: Props) {
  const t = useTranslations("board.paging");
  if (count <= ENTRIES_PER_PAGE) return null;
  const [first, last] = [(page - 1) * ENTRIES_PER_PAGE + 1, Math.min(page * ENTRIES_PER_PAGE, count)];
  const steps = [...(page > 1 ? [-1] : []), ...(last < count ? [1] : [])];
  return (
    <div className="flex items-center gap-2 border-t px-4 py-2">
      <span className="grow text-muted">{t("range", { first, last, count })}</span>
      {steps.map((step) => (
        <ButtonLink
          key={step}
          size="sm"
          prefetch={false}
          href={registerHref(project, { ...params, page: String(page + step) })}
        >
          {t(step < 0 ? "previous" : "next")}
        </ButtonLink>
      ))}
    </div>
  );
}
