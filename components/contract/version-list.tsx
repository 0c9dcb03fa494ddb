import { clsx } from "clsx";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import type { ContractView } from "@/lib/domain/contract/contract";

type Props = { versions: Pick<ContractView, "version" | "signedBy" | "signedAt">[]; shown: number; path: string };

export function VersionList({ versions, shown, path }: Props) {
  const t = useTranslations("contract");
  const inForce = versions.findLast(({ signedBy }) => signedBy)?.version;
  return (
    <nav aria-label={t("versions")}>
      <ul className="flex gap-1 max-lg:flex-wrap lg:flex-col">
        {versions.toReversed().map(({ version, signedBy, signedAt }) => (
          <li key={version}>
            <Link
              href={`${path}?version=${version}`}
              aria-current={version === shown ? "page" : undefined}
              className={clsx(
                "block rounded-md border px-3 py-2",
                version === shown ? "border-accent-line bg-surface" : "border-transparent hover:bg-subtle",
              )}
            >
              <span className="flex items-center justify-between gap-3 font-medium">
                {t("version", { version })}
                {!signedBy && <Badge tone="warning">{t("draft")}</Badge>}
                {version === inForce && <Badge tone="success">{t("inForce")}</Badge>}
                {signedBy && version !== inForce && <Badge>{t("superseded")}</Badge>}
              </span>
              {signedBy && signedAt && (
                <span className="wrap-anywhere mt-0.5 block text-muted text-xs max-lg:hidden">
                  {signedBy.name} · <Time value={signedAt} format="date" />
                </span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
