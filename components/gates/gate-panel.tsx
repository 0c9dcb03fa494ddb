"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { boardHref } from "@/components/board/board-address";
import { SeverityMark, StatusMarks } from "@/components/board/marks";
import { useWords } from "@/components/board/use-words";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button-link";
import { CopyLink } from "@/components/ui/copy-link";
import { Disclosure } from "@/components/ui/disclosure";
import { Part } from "@/components/ui/part";
import { Sheet } from "@/components/ui/sheet";
import type { FeatureChoices } from "@/lib/domain/features/feature-choices";
import type { FindingRow } from "@/lib/domain/findings/board-view";
import type { GateDetail } from "@/lib/domain/gates/gates-view";
import { GateHistory } from "./gate-history";
import { GateMoves } from "./gate-moves";
import { cellId, type GateAction, gatesHref, type HeistPlace } from "./gates-address";
import { STATE_LOOKS } from "./state-look";

type FindingsProps = { title: string; project: string; feature: string; findings: FindingRow[] };

function Findings({ title, project, feature, findings }: FindingsProps) {
  const t = useTranslations("gates.panel");
  if (findings.length === 0) return null;
  return (
    <Part title={title}>
      <ul className="space-y-2">
        {findings.map((finding) => (
          <li key={finding.id} className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Link
              href={boardHref({ project }, { finding: finding.key })}
              className="wrap-anywhere text-accent underline"
            >
              {finding.key} {finding.title}
            </Link>
            <SeverityMark severity={finding.severity} />
            <StatusMarks finding={finding} />
          </li>
        ))}
      </ul>
      <Link href={boardHref({ project }, { feature })} className="w-fit py-1 text-muted text-xs underline">
        {t("all")}
      </Link>
    </Part>
  );
}

type Props = {
  place: HeistPlace;
  detail: GateDetail;
  targets: FeatureChoices;
  act: GateAction;
  /** What only this gate has, such as the audit at gate 8. */
  children?: ReactNode;
};

export function GatePanel({ place, detail, targets, act, children }: Props) {
  const t = useTranslations("gates");
  const words = useWords();
  const router = useRouter();
  const heading = useRef<HTMLSpanElement>(null);
  const { project } = place;
  const { feature, criteria, standing, current, step, blocking, tolerated, history, moves } = detail;
  const { number: gate, state, tolerances, selfChecked, importedBy, passId, markId } = standing;
  const holder = blocking.find(({ status }) => status === "open") ?? blocking[0];
  return (
    <Sheet
      open
      onOpenChange={() => router.replace(gatesHref(place), { scroll: false })}
      initialFocus={heading}
      finalFocus={() => document.getElementById(cellId({ feature, gate })) ?? true}
      title={
        <span ref={heading} tabIndex={-1} className="outline-none">
          <span className="mr-1 font-normal text-muted">#{feature}</span> {words.gate(gate)}
        </span>
      }
    >
      <div className="flex flex-col gap-4">
        <div className="flex items-start justify-between gap-2">
          <div role="status" className="flex flex-wrap gap-1.5">
            <Badge {...STATE_LOOKS[state]}>{t(`states.${state}`)}</Badge>
            {tolerances > 0 && <Badge tone="warning">{t("tolerances", { count: tolerances })}</Badge>}
            {selfChecked && <Badge tone="warning">{t("selfChecked")}</Badge>}
            {importedBy && <Badge tone="warning">{t("importedBy", { name: importedBy })}</Badge>}
          </div>
          <CopyLink path={gatesHref(place, { feature, gate })} className="-my-1" />
        </div>
        {step && (
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="font-medium">{t("panel.next", { step })}</p>
            {holder && (
              <ButtonLink size="sm" variant="primary" href={boardHref({ project }, { finding: holder.key })}>
                {t("panel.toFinding", { finding: holder.key })}
              </ButtonLink>
            )}
          </div>
        )}
        {current && current !== gate && (
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-muted">{t(state === "waiting" ? "panel.waitsFor" : "panel.nowAt", { gate: current })}</p>
            <ButtonLink
              size="sm"
              variant={state === "passed" ? "primary" : "secondary"}
              scroll={false}
              href={gatesHref(place, { feature, gate: current })}
            >
              {t("panel.toGate", { gate: current })}
            </ButtonLink>
          </div>
        )}
        <div className="space-y-1 text-muted empty:hidden">
          {passId && (state === "waiting" || state === "returned") && <p>{t("panel.held")}</p>}
          {state === "not-applicable" && !markId && <p>{t("panel.bySide")}</p>}
        </div>
        <Part title={t("panel.condition")}>
          <p>{t(`conditions.${gate}`)}</p>
          {criteria.length > 0 && (
            <Disclosure summary={t("panel.criteria")}>
              <ul className="wrap-anywhere list-disc space-y-1 pl-4">
                {[...new Set(criteria)].map((criterion) => (
                  <li key={criterion}>{criterion}</li>
                ))}
              </ul>
            </Disclosure>
          )}
        </Part>
        <Findings title={t("panel.blocking")} {...{ project, feature }} findings={blocking} />
        <Findings title={t("panel.tolerated")} {...{ project, feature }} findings={tolerated} />
        {/* It stays mounted, so that an open form outlives someone else's verdict. */}
        <div hidden={moves.length === 0}>
          <Part title={t("panel.actions")}>
            <GateMoves {...{ project, detail, targets, act, heading }} />
          </Part>
        </div>
        {children}
        <Part title={t("panel.history")}>
          <GateHistory project={project} history={history} />
        </Part>
      </div>
    </Sheet>
  );
}
