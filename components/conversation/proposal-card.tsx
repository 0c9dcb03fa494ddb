import { useTranslations } from "next-intl";
import type { Speaker } from "@/lib/domain/conversation/timeline";
import type { Proposal } from "@/lib/domain/grilling/outputs";
import { Byline } from "./byline";
import { Each } from "./each";
import { Bullets, Decisions, Fold, OutputCard, Point, Prose } from "./output-parts";

export function ProposalCard({
  speaker,
  proposal,
  grilling,
}: {
  speaker: Speaker;
  proposal: Proposal;
  grilling: number;
}) {
  const t = useTranslations("conversation.proposal");
  const { overview, decisions, alternatives, changes, risks, constitutionFit } = proposal;
  return (
    <OutputCard title={t("title")} description={<Byline speaker={speaker} />}>
      <Prose>{overview}</Prose>
      <div>
        <Fold title={t("decisions")} count={decisions.length}>
          <Decisions of={decisions} grilling={grilling} />
        </Fold>
        <Fold title={t("changes")} count={changes.length}>
          <Bullets of={changes} />
        </Fold>
        <Fold title={t("alternatives")} count={alternatives.length}>
          <Each of={alternatives}>
            {({ title, reason }) => (
              <Point title={title}>
                <Prose muted>{reason}</Prose>
              </Point>
            )}
          </Each>
        </Fold>
        <Fold title={t("risks")} count={risks.length}>
          <Each of={risks}>
            {({ title, mitigation }) => (
              <Point title={title}>
                <Prose muted>{mitigation ?? t("noMitigation")}</Prose>
              </Point>
            )}
          </Each>
        </Fold>
        <Fold title={t("fit")}>
          <Prose>{constitutionFit}</Prose>
        </Fold>
      </div>
    </OutputCard>
  );
}
