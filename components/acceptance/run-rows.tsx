import { useTranslations } from "next-intl";
import { useWords } from "@/components/board/use-words";
import { Badge } from "@/components/ui/badge";
import { LinkRow, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import type { RunLine } from "@/lib/domain/acceptance/view";
import { acceptanceHref } from "./acceptance-address";
import { RunBadge } from "./badges";

export function RunRows({ project, runs }: { project: string; runs: RunLine[] }) {
  const t = useTranslations("acceptance");
  const words = useWords();
  return (
    <Rows>
      {runs.map(({ id, number, heist, feature, plan, verdict, awaited, askedBy, startedAt }) => (
        <LinkRow
          key={id}
          href={acceptanceHref({ project, heist }, number)}
          title={t(feature ? "gateName" : "sweepName", { number, feature: feature ?? "" })}
          detail={
            <>
              {words.name(askedBy)} · <Time value={startedAt} />
            </>
          }
        >
          {(["reported", "attested"] as const).map(
            (mode) => Object.values(plan).includes(mode) && <Badge key={mode}>{t(`modes.${mode}`)}</Badge>,
          )}
          {awaited ? (
            <Badge tone="info">{t("waitsAt", { step: t(`steps.${awaited}`), mode: plan[awaited] ?? "" })}</Badge>
          ) : (
            <RunBadge verdict={verdict} />
          )}
        </LinkRow>
      ))}
    </Rows>
  );
}
