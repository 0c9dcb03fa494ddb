import { CircleCheck, CircleSlash, Contrast } from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Speaker } from "@/lib/domain/conversation/timeline";
import type { Critique, Ruling, Synthesis } from "@/lib/domain/grilling/outputs";
import { Byline } from "./byline";
import { Each } from "./each";
import { Bullets, Fold, OutputCard, Point, Prose, Subheading } from "./output-parts";

const LOOKS = {
  valid: { tone: "info", icon: CircleCheck },
  "partly-valid": { tone: "info", icon: Contrast },
  invalid: { tone: "neutral", icon: CircleSlash },
} as const;

export function RulingBadge({ ruling }: Pick<Ruling, "ruling">) {
  const t = useTranslations("conversation.ruling");
  return <Badge {...LOOKS[ruling]}>{t(ruling)}</Badge>;
}

type Props = { speaker: Speaker; synthesis: Synthesis; attacks: Critique["attacks"] };

export function SynthesisCard({ speaker, synthesis, attacks }: Props) {
  const t = useTranslations("conversation.synthesis");
  const solutionTitle = useTranslations("conclusions")("solution");
  const { rulings, donsWord, defended, solution } = synthesis;
  return (
    <OutputCard title={t("title")} description={<Byline speaker={speaker} />}>
      {rulings.length > 0 && <Subheading>{t("rulings")}</Subheading>}
      <Each of={rulings.toSorted((one, other) => one.attack - other.attack)}>
        {({ attack, ruling, reason, unresolved, repeatsAnswer }) => (
          <Point
            title={`${attack}. ${attacks[attack - 1]?.title ?? ""}`}
            mark={
              <>
                <RulingBadge ruling={ruling} /> {unresolved && <Badge tone="warning">{t("unresolved")}</Badge>}
              </>
            }
          >
            <Prose muted>{reason}</Prose>
            {repeatsAnswer !== null && <p className="text-muted text-xs">{t("repeats", { number: repeatsAnswer })}</p>}
          </Point>
        )}
      </Each>
      <div>
        <Fold title={t("donsWord")}>
          <Prose>{donsWord}</Prose>
        </Fold>
        <Fold title={t("defended")} count={defended.length}>
          <Bullets of={defended} />
        </Fold>
        <Fold title={solutionTitle}>
          <Prose>{solution}</Prose>
        </Fold>
      </div>
    </OutputCard>
  );
}
