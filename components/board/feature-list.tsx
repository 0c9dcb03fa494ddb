import { clsx } from "clsx";
import { GitBranch, ShieldCheck } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { SigningBadge } from "@/components/contract/signing-badge";
import type { Action } from "@/components/ui/action-result";
import { Badge } from "@/components/ui/badge";
import type { FeatureView } from "@/lib/domain/features/feature";
import type { Place } from "./board-actions";
import { boardHref } from "./board-address";
import { EditFeature } from "./edit-feature";

function Lines({ title, lines, code }: { title: string; lines: string[]; code?: boolean }) {
  if (lines.length === 0) return null;
  return (
    <div>
      <h4 className="font-medium text-muted text-xs">{title}</h4>
      <ul
        className={clsx("mt-1 space-y-0.5", code ? "font-mono text-[0.8125rem]" : "list-disc pl-4 marker:text-muted")}
      >
        {[...new Set(lines)].map((line) => (
          <li key={line} className="wrap-anywhere">
            {line}
          </li>
        ))}
      </ul>
    </div>
  );
}

type Props = {
  place: Place;
  features: FeatureView[];
  /** Left out for a reader who may not edit. */
  edit?: (slug: string) => Action<FormData>;
};

export function FeatureList({ place, features, edit }: Props) {
  const t = useTranslations("board");
  return (
    <ul className="divide-y">
      {features.map(({ slug, title, side, branch, criteria, declares, contract, blocking, tolerated }) => (
        <li key={slug} className="px-4 py-3">
          <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
            <div className="min-w-0">
              <h3 className="font-medium">{title}</h3>
              <p className="flex flex-wrap gap-x-3 text-muted">
                <span>#{slug}</span>
                <span>{t(`features.sides.${side}`)}</span>
                {branch && (
                  <span className="flex gap-1">
                    <GitBranch aria-label={t("features.branch")} role="img" className="h-lh w-3.5" />
                    {branch}
                  </span>
                )}
              </p>
              {contract && <SigningBadge {...contract} />}
            </div>
            <div className="flex items-center gap-3">
              <Link
                href={boardHref(place, { feature: slug })}
                prefetch={false}
                className="flex min-h-6 flex-wrap items-center gap-1.5 rounded-md text-muted text-xs hover:underline"
              >
                {blocking > 0 && <Badge tone="danger">{t("features.blocking", { count: blocking })}</Badge>}
                {tolerated > 0 && (
                  <Badge tone="info" icon={ShieldCheck}>
                    {t("counts.tolerated", { count: tolerated })}
                  </Badge>
                )}
                {blocking + tolerated === 0 && t("features.clear")}
              </Link>
              {edit && !contract && (
                <EditFeature
                  project={place.project}
                  feature={{ slug, title, side, criteria, declares }}
                  edit={edit(slug)}
                />
              )}
            </div>
          </div>
          <div className="mt-3 grid gap-x-6 gap-y-3 empty:hidden md:grid-cols-2">
            <Lines title={t("features.criteria")} lines={criteria} />
            <Lines code title={t("features.declares")} lines={declares} />
          </div>
        </li>
      ))}
    </ul>
  );
}
