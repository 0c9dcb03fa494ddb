import Link from "next/link";
import { useTranslations } from "next-intl";
import { acceptanceHref } from "@/components/acceptance/acceptance-address";
import { boardHref } from "@/components/board/board-address";
import { useWords } from "@/components/board/use-words";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { missingFrom } from "@/lib/domain/acceptance/closing";
import type { GatesView } from "@/lib/domain/gates/gates-view";
import { type GateState, importersOf } from "@/lib/domain/gates/standing";
import { describeShipping } from "@/lib/i18n/describe-shipping";
import { GateGrid } from "./gate-grid";
import { type Cell, gatesHref, type HeistPlace } from "./gates-address";
import { ReturnArrows } from "./return-arrows";
import { IMPORTED_LOOK, STATE_LOOKS } from "./state-look";

type Props = { place: HeistPlace; view: GatesView };

const CHARTED_GATES = 5;
const LISTED_RETURNS = 12;

function ShipSentence({ place, view }: Props) {
  const t = useTranslations();
  const { active, closed, next, closing } = view;
  const title = describeShipping(t, view);
  if (closed || !active) return <Notice tone={closed ? "success" : "neutral"} title={title} />;
  if (!next) {
    if (!closing) return null;
    return (
      <Notice
        tone={missingFrom(closing).length > 0 ? "info" : "success"}
        title={title}
        action={
          <ButtonLink size="sm" href={acceptanceHref(place)}>
            {t("gates.ship.toAcceptance")}
          </ButtonLink>
        }
      />
    );
  }
  return (
    <Notice
      tone={next.step === "fix" || next.step === "recheck" ? "warning" : "info"}
      title={title}
      action={
        <ButtonLink size="sm" scroll={false} href={gatesHref(place, next)}>
          {t("gates.ship.open")}
        </ButtonLink>
      }
    />
  );
}

function Returns({ place, view: { returns } }: Props) {
  const t = useTranslations("gates.returns");
  return (
    <Card title={t("title")}>
      <ul className="space-y-2">
        {returns.slice(0, LISTED_RETURNS).map(({ fromFeature, fromGate, feature, gate, count }) => (
          <li key={`${fromFeature} ${fromGate} ${feature} ${gate}`} className="wrap-anywhere">
            {fromFeature && `${t(fromGate ? "fromGate" : "from", { feature: fromFeature, gate: fromGate ?? "" })} → `}
            <Link
              scroll={false}
              prefetch={false}
              href={gatesHref(place, { feature, gate })}
              className="text-accent underline"
            >
              {t(fromFeature ? "to" : "onlyTo", { feature, gate })}
            </Link>{" "}
            <span className="whitespace-nowrap text-muted">· {t("count", { count })}</span>
          </li>
        ))}
      </ul>
      {returns.length > LISTED_RETURNS && (
        <Link href={boardHref(place, { status: "blocking" })} prefetch={false} className="link mt-3 inline-block">
          {t("more", { count: returns.length - LISTED_RETURNS })}
        </Link>
      )}
    </Card>
  );
}

function ReturnChart({ counts }: { counts: GatesView["returnCounts"] }) {
  const t = useTranslations("gates.returns");
  const words = useWords();
  const most = counts[0]?.count ?? 1;
  return (
    <Card title={t("chart")}>
      <ul className="space-y-2">
        {counts.slice(0, CHARTED_GATES).map(({ gate, count }) => (
          <li key={gate} className="grid grid-cols-[3fr_2fr_auto] items-center gap-3">
            <span>{words.gate(gate)}</span>
            <span className="h-2 rounded-full bg-accent-solid" style={{ width: `${(100 * count) / most}%` }} />
            <span className="min-w-6 text-right text-muted tabular-nums">{count}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function GatesOverview({ place, view, first }: Props & { first: Cell }) {
  const t = useTranslations("gates");
  const { features, returns, returnCounts, detail, next } = view;
  const open = detail && { feature: detail.feature, gate: detail.standing.number };
  const importers = importersOf(features);
  const rows = features.map(({ gates, ...row }) => ({
    ...row,
    states: gates.map(({ state }) => state),
    tolerances: gates.map(({ tolerances }) => tolerances),
    importers: Object.fromEntries(
      gates.flatMap(({ number, importedBy }) => (importedBy ? [[number, importedBy]] : [])),
    ),
  }));
  return (
    <>
      <ShipSentence place={place} view={view} />
      <Card flush title={t("title")} description={t("intro")}>
        <GateGrid {...{ place, rows, open }} start={open ?? next ?? first}>
          <ReturnArrows features={features} returns={returns} />
        </GateGrid>
        <ul aria-label={t("legend")} className="flex flex-wrap gap-x-4 gap-y-1 border-t px-4 py-3">
          {(Object.keys(STATE_LOOKS) as GateState[]).map((state) => (
            <li key={state}>
              <Badge plain {...STATE_LOOKS[state]}>
                {t(`states.${state}`)}
              </Badge>
            </li>
          ))}
          {importers.length > 0 && (
            <li className="flex items-center gap-1.5 text-muted text-xs">
              <span aria-hidden className={`size-3.5 shrink-0 rounded-sm border ${IMPORTED_LOOK}`} />
              {t("importedBy", { name: importers.join(", ") })}
            </li>
          )}
        </ul>
      </Card>
      {returnCounts.length > 0 && (
        <div className="grid items-start gap-6 md:grid-cols-2">
          {returns.length > 0 && <Returns place={place} view={view} />}
          <ReturnChart counts={returnCounts} />
        </div>
      )}
    </>
  );
}
