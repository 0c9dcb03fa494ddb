import Link from "next/link";
import { useTranslations } from "next-intl";
import { Time } from "@/components/ui/time";
import type { ChangeView } from "@/lib/domain/implementer/change-view";
import { ChangeBadge } from "./change-badge";

type Props = { project: string; feature: string; changes: ChangeView[] };

export function ChangeList({ project, feature, changes }: Props) {
  const t = useTranslations("implementer");
  if (changes.length === 0) return null;
  return (
    <ul aria-label={t("changes")} className="divide-y rounded-md border">
      {changes.map(({ number, finding, state, sentBy, sentAt }) => (
        <li key={number} className="flex flex-wrap items-center gap-x-2 gap-y-1 px-3 py-2">
          <Link
            href={`/p/${project}/f/${feature}/changes/${number}`}
            prefetch={false}
            className="font-medium text-accent underline"
          >
            {t("name", { number })}
          </Link>
          {finding && <span className="text-muted">{finding}</span>}
          <ChangeBadge state={state} />
          <span className="wrap-anywhere ml-auto text-muted text-xs">
            {sentBy.name} · <Time value={sentAt} />
          </span>
        </li>
      ))}
    </ul>
  );
}
