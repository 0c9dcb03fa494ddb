import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { buttonClass } from "@/components/ui/button-class";
import type { ConcludedAnswer, Conclusions } from "@/lib/domain/grilling/conclusions";
import { ConcludedAnswers } from "./concluded-answers";
import { Each } from "./each";
import { Decisions, Fold, OutputCard, Point, Prose, Subheading } from "./output-parts";
import { RulingBadge } from "./synthesis-card";
import { VerdictBadge } from "./verdict-card";

export const RISK_TONES = { high: "danger", medium: "warning", low: "neutral" } as const;

function Unresolved({ unresolved }: Pick<Conclusions, "unresolved">) {
  const t = useTranslations("conclusions");
  return (
    <>
      <Subheading>{t("unresolved")}</Subheading>
      {unresolved.length === 0 && <p className="text-muted">{t("none")}</p>}
      <Each of={unresolved}>
        {({ title, risk, mitigation }) => (
          <Point title={title} mark={<Badge tone={RISK_TONES[risk]}>{t(`risk.${risk}`)}</Badge>}>
            <div className="flex gap-2">
              <span className="shrink-0 text-muted">{t("label.mitigation")}</span>
              <Prose>{mitigation}</Prose>
            </div>
          </Point>
        )}
      </Each>
    </>
  );
}

function Resolved({ resolved }: Pick<Conclusions, "resolved">) {
  const t = useTranslations("conclusions");
  return (
    <Fold title={t("resolved")} count={resolved.length}>
      <Each of={resolved}>
        {({ title, ruling, reason }) => (
          <Point title={title} mark={<RulingBadge ruling={ruling} />}>
            <Prose muted>{reason}</Prose>
          </Point>
        )}
      </Each>
    </Fold>
  );
}

function Answers({ title, of }: { title: string; of: ConcludedAnswer[] }) {
  return (
    <Fold title={title} count={of.length}>
      <ConcludedAnswers of={of} />
    </Fold>
  );
}

/** What the Don is asked to take, before there are conclusions. */
export function BestAvailableCard({ conclusions }: { conclusions: Conclusions }) {
  const t = useTranslations("conclusions");
  return (
    <OutputCard title={t("bestAvailable")} description={t("bestAvailableMeans")}>
      <Unresolved {...conclusions} />
      <div>
        <Resolved {...conclusions} />
        <Fold title={t("solution")}>
          <Prose>{conclusions.solution}</Prose>
        </Fold>
      </div>
    </OutputCard>
  );
}

type Props = { conclusions: Conclusions; grilling: number; downloadPath: string };

/** The children are further folds. */
export function ConclusionsBody({
  conclusions,
  grilling,
  children,
}: Omit<Props, "downloadPath"> & { children?: ReactNode }) {
  const t = useTranslations("conclusions");
  const { verdict, consent, decisions, rejected } = conclusions;
  return (
    <>
      <p className="wrap-anywhere whitespace-pre-wrap">
        <VerdictBadge result={verdict.result} /> {verdict.refinedObjective ?? conclusions.objective}
      </p>
      <Subheading>{t("solution")}</Subheading>
      <Prose>{conclusions.solution}</Prose>
      <Unresolved {...conclusions} />
      {consent && (
        <p className="wrap-anywhere text-muted">
          {t("label.consent")} <span className="font-medium text-fg">{consent.by}</span>
          {consent.text && <q className="ml-2">{consent.text}</q>}
        </p>
      )}
      <div>
        <Fold title={t("decisions")} count={decisions.length}>
          <Decisions of={decisions} grilling={grilling} />
        </Fold>
        <Fold title={t("rejected")} count={rejected.length}>
          <Each of={rejected}>
            {({ title, reason, analogue }) => (
              <Point title={title} mark={analogue && <Badge>{t("analogue")}</Badge>}>
                <Prose muted>{reason}</Prose>
              </Point>
            )}
          </Each>
        </Fold>
        <Resolved {...conclusions} />
        <Answers title={t("ideaAnswers")} of={conclusions.ideaAnswers} />
        <Answers title={t("designAnswers")} of={conclusions.designAnswers} />
        <Answers title={t("closingAnswers")} of={conclusions.closingAnswers} />
        {children}
      </div>
    </>
  );
}

export function ConclusionsCard({ conclusions, grilling, downloadPath }: Props) {
  const t = useTranslations("conclusions");
  const { endedBecause } = conclusions;
  return (
    <OutputCard
      title={t("title")}
      description={t(`endedBecause.${endedBecause}`)}
      actions={
        <a href={`${downloadPath}?grilling=${grilling}`} download className={buttonClass({ size: "sm" })}>
          <Download aria-hidden />
          {t("download")}
        </a>
      }
    >
      <ConclusionsBody conclusions={conclusions} grilling={grilling} />
    </OutputCard>
  );
}
