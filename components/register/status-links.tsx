import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { REGISTER_STATUSES } from "@/lib/domain/tolerance/register";
import { type RegisterParams, registerHref } from "./register-address";

const CHOICES = ["all", ...REGISTER_STATUSES] as const;

type Props = { project: string; params: RegisterParams; counts: Record<(typeof CHOICES)[number], number> };

/** The count of each status that has any, as a link that filters by it. */
export function StatusLinks({ project, params, counts }: Props) {
  const t = useTranslations("register");
  const formatter = useFormatter();
  const current = params.status ?? "all";
  const shown = CHOICES.filter((one) => counts[one] > 0 || [current, "all", "in-force"].includes(one));
  return (
    <nav aria-label={t("filters.status")} className="flex flex-wrap gap-1 border-b p-2">
      {shown.map((status) => (
        <Link
          key={status}
          href={registerHref(project, { ...params, page: "", status: status === "all" ? "" : status })}
          prefetch={false}
          scroll={false}
          aria-current={status === current ? "true" : undefined}
          className="rounded-md px-2 py-1 text-muted hover:bg-hover hover:text-fg aria-[current]:bg-hover aria-[current]:font-medium aria-[current]:text-fg"
        >
          {t(`statuses.${status}`)} <span className="ml-0.5 text-xs">{formatter.number(counts[status])}</span>
        </Link>
      ))}
    </nav>
  );
}
