import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RISK_TONES } from "@/components/conversation/conclusions-card";
import { Each } from "@/components/conversation/each";
import { Fold, Point } from "@/components/conversation/output-parts";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import type { ContractFeature, Terms } from "@/lib/domain/contract/terms";

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="space-y-1.5">
      <h3 className="font-semibold text-muted text-xs">{title}</h3>
      {children}
    </div>
  );
}

function Lines({ of }: { of: string[] }) {
  return (
    <Each of={of} className="wrap-anywhere list-disc space-y-1 pl-4 marker:text-muted">
      {(line) => line}
    </Each>
  );
}

function Feature({ slug, title, side, criteria, declares, open }: ContractFeature & { open: boolean }) {
  const t = useTranslations();
  const summary = (
    <span className="text-fg">
      {title} <span className="ml-1 font-normal text-muted">#{slug}</span>
    </span>
  );
  return (
    <Disclosure summary={summary} open={open} className="break-inside-avoid">
      <Lines of={criteria} />
      <Fold title={t("contract.technical")}>
        <p className="mb-1 text-muted">{t(`board.features.sides.${side}`)}</p>
        <Lines of={declares} />
      </Fold>
    </Disclosure>
  );
}

/** What the Don decides on comes first and plainly. What is for engineers is folded. */
export function TermsView({ terms, whole, children }: { terms: Terms; whole?: boolean; children?: ReactNode }) {
  const t = useTranslations();
  const { summary, objective, features, outOfScope, risks, assumptions, requirements, rules } = terms;
  return (
    <div className="space-y-5">
      <p className="whitespace-pre-wrap text-[0.9375rem]/relaxed">{summary}</p>
      <Part title={t("contract.section.objective")}>
        <p className="whitespace-pre-wrap">{objective}</p>
      </Part>
      <Part title={t("contract.section.features")}>
        <Each of={features} className="">
          {(feature) => <Feature {...feature} open={whole === true} />}
        </Each>
      </Part>
      {outOfScope.length > 0 && (
        <Part title={t("contract.section.outOfScope")}>
          <Lines of={outOfScope} />
        </Part>
      )}
      <Part title={t("contract.section.risks")}>
        {risks.length === 0 && <p className="text-muted">{t("conclusions.none")}</p>}
        <Each of={risks}>
          {({ title, risk, mitigation }) => (
            <Point title={title} mark={<Badge tone={RISK_TONES[risk]}>{t(`conclusions.risk.${risk}`)}</Badge>}>
              {mitigation && <p className="whitespace-pre-wrap text-muted">{mitigation}</p>}
            </Point>
          )}
        </Each>
      </Part>
      {assumptions.length > 0 && (
        <Part title={t("contract.section.assumptions")}>
          <Lines of={assumptions} />
        </Part>
      )}
      <div className="border-t pt-2">
        <Fold title={t("contract.section.requirements")} count={requirements.length}>
          <Each of={requirements} className="space-y-1.5">
            {({ id, text }) => (
              <p className="flex gap-2">
                <span className="w-16 shrink-0 font-mono text-muted text-xs/5">{id}</span>
                <span className="min-w-0">{text}</span>
              </p>
            )}
          </Each>
        </Fold>
        <Fold title={t("contract.section.rules")} count={rules.length}>
          <Lines of={rules} />
        </Fold>
        {children}
      </div>
    </div>
  );
}
