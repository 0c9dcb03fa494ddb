import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RunBadge } from "@/components/acceptance/badges";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { COUNTED, GAP_KINDS, type ImportReport } from "@/lib/domain/imports/report";
import { describeGap } from "@/lib/i18n/describe-gap";

const SHOWN = 8;

/** A long list shows its beginning, and folds the rest. */
export function ListCard({ title, rows, tone }: { title: string; rows: ReactNode[]; tone?: "warning" }) {
  const t = useTranslations("imports.report");
  if (rows.length === 0) return null;
  const many = t("count", { count: rows.length });
  const count = tone ? <Badge tone={tone}>{many}</Badge> : <span className="text-muted tabular-nums">{many}</span>;
  return (
    <Card flush title={title} actions={count} className="wrap-anywhere">
      <Rows>{rows.slice(0, SHOWN)}</Rows>
      {rows.length > SHOWN && (
        <Disclosure className="border-t px-4 py-1" summary={t("more", { count: rows.length - SHOWN })}>
          <div className="-mr-4 -ml-9.5">
            <Rows>{rows.slice(SHOWN)}</Rows>
          </div>
        </Disclosure>
      )}
    </Card>
  );
}

/** With `project`, the import is done, and its heists can be opened. */
export function ReportView({ report, project }: { report: ImportReport; project?: string }) {
  const all = useTranslations();
  const t = useTranslations("imports");
  const { counts, heists, features, runs, gaps } = report;
  const novelty = (isNew: boolean) => (
    <span className="text-muted text-xs">{t(isNew ? "report.new" : "report.known")}</span>
  );

  const heistRows = heists.map(({ slug, title, isNew }) => {
    const href = `/p/${project}/h/${slug}${features.some(({ heist }) => heist === slug) ? "/gates" : ""}`;
    const link = (
      <Link href={href} className="text-accent underline">
        {title}
      </Link>
    );
    return (
      <Row key={slug} title={project ? link : title}>
        {novelty(isNew)}
      </Row>
    );
  });
  const featureRows = features.map(({ slug, title, isNew, passed, notApplicable }) => (
    <Row
      key={slug}
      title={title === slug ? `#${slug}` : `#${slug} ${title}`}
      detail={t("report.gates", { passed: passed.length, skipped: notApplicable.length })}
    >
      {novelty(isNew)}
    </Row>
  ));
  const runRows = [...runs.entries()].map(([place, { feature, number, claimed, earned }]) => (
    <Row
      key={place}
      title={`${feature === null ? t("report.sweep") : `#${feature}`} · ${t("report.run", { run: number })}`}
      detail={claimed && t("report.claimed", { claimed })}
    >
      <RunBadge verdict={earned} />
    </Row>
  ));
  const gapRows = (kind: string) =>
    [...gaps.filter((gap) => gap.kind === kind).entries()].map(([place, gap]) => {
      const { about, outcome } = describeGap(gap, all);
      const where = about && <span className="mt-0.5 block font-mono text-xs">{gap.path}</span>;
      return (
        <Row
          key={place}
          title={about || gap.path}
          detail={
            <>
              {outcome}
              {where}
            </>
          }
        />
      );
    });

  return (
    <>
      <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4 lg:grid-cols-7">
        {COUNTED.map((name) => (
          <div key={name} className="flex flex-col justify-between rounded-lg border bg-surface px-3 py-2">
            <dt className="text-muted text-xs">{t(`counts.${name}`)}</dt>
            <dd className="font-semibold text-lg tabular-nums">{t("report.count", { count: counts[name] })}</dd>
          </div>
        ))}
      </dl>
      {report.constitution && <Notice>{t("report.constitution")}</Notice>}
      {gaps.length === 0 && <Notice tone="neutral">{t("report.clean")}</Notice>}
      <ListCard title={t("report.heists")} rows={heistRows} />
      {GAP_KINDS.map((kind, place) => (
        <ListCard key={kind} title={t(`kinds.${kind}`)} rows={gapRows(kind)} tone={place < 3 ? "warning" : undefined} />
      ))}
      <ListCard title={t("report.features")} rows={featureRows} />
      <ListCard title={t("report.runs")} rows={runRows} />
    </>
  );
}
