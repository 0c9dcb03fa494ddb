import { useTranslations } from "next-intl";
import { SeverityMark } from "@/components/board/marks";
import { Disclosure } from "@/components/ui/disclosure";
import type { Speaker } from "@/lib/domain/conversation/timeline";
import type { Critique } from "@/lib/domain/grilling/outputs";
import { Byline } from "./byline";
import { Citations } from "./citations";
import { Each } from "./each";
import { Bullets, Fold, OutputCard, Prose } from "./output-parts";

export function CritiqueCard({
  speaker,
  critique,
  grilling,
}: {
  speaker: Speaker;
  critique: Critique;
  grilling: number;
}) {
  const t = useTranslations("conversation.critique");
  const { summary, attacks, checked } = critique;
  return (
    <OutputCard title={t("title")} description={<Byline speaker={speaker} />}>
      <Prose>{summary}</Prose>
      {attacks.length === 0 && <p className="text-muted">{t("concedes")}</p>}
      <div>
        <Each of={attacks} className="flex flex-col">
          {({ category, severity, title, detail, scopeChange, evidence }, index) => (
            <Disclosure
              summary={
                <span className="flex flex-wrap items-baseline justify-between gap-x-3">
                  <span className="grow basis-56 text-fg">
                    {index + 1}. {title}
                  </span>
                  <span className="flex items-center gap-2 font-normal text-xs">
                    {t(`category.${category}`)}
                    <SeverityMark severity={severity} />
                  </span>
                </span>
              }
            >
              <div className="flex flex-col gap-2">
                <Prose>{detail}</Prose>
                {scopeChange && <Prose>{`${t("scopeChange")} ${scopeChange}`}</Prose>}
                <Citations evidence={evidence} grilling={grilling} />
              </div>
            </Disclosure>
          )}
        </Each>
        <Fold title={t("checked")} count={checked.length} open={attacks.length === 0}>
          <Bullets of={checked} />
        </Fold>
      </div>
    </OutputCard>
  );
}
