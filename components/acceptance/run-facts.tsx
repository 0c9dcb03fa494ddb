import Link from "next/link";
import { useTranslations } from "next-intl";
import { boardHref } from "@/components/board/board-address";
import { useWords } from "@/components/board/use-words";
import { Card } from "@/components/ui/card";
import { Fact } from "@/components/ui/fact";
import { Time } from "@/components/ui/time";
import type { AcceptanceView } from "@/lib/domain/acceptance/view";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { BASELINE } from "@/lib/domain/scans/baseline";

export function RunFacts({ project, run }: { project: string; run: AcceptanceView }) {
  const t = useTranslations("acceptance.facts");
  const words = useWords();
  const { askedBy, startedAt, endedAt, live, features, snapshot, baselineUndecided, feature } = run;
  return (
    <Card className="print:order-first">
      <dl className="wrap-anywhere grid gap-3 print:grid-cols-2">
        <Fact label={t("asked")}>
          {words.name(askedBy)} · <Time value={startedAt} />
        </Fact>
        {endedAt && (
          <Fact label={t("ended")}>
            <Time value={endedAt} />
          </Fact>
        )}
        <Fact label={t("live")}>{t(live ? "isLive" : "notLive")}</Fact>
        <Fact label={t("features")}>{features.map(({ slug }) => `#${slug}`).join(", ") || t("noFeatures")}</Fact>
        <Fact label={t("code")}>
          {snapshot?.map(({ id, name, branch, commit, uncommitted }) => (
            <p key={id}>
              {name} · {branch} · <code className="font-mono text-xs">{shortCommit(commit)}</code>
              {uncommitted && ` · ${t("uncommitted")}`}
            </p>
          )) ?? t("noCode")}
        </Fact>
        {feature === null && (
          <Fact label={t("baseline")}>
            {baselineUndecided > 0 ? (
              <Link href={boardHref({ project }, { feature: BASELINE })} className="text-accent underline">
                {t("undecided", { count: baselineUndecided })}
              </Link>
            ) : (
              t("undecided", { count: 0 })
            )}
          </Fact>
        )}
      </dl>
    </Card>
  );
}
