import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Speaker } from "@/lib/domain/conversation/timeline";
import type { IdeaVerdict } from "@/lib/domain/grilling/outputs";
import { Byline } from "./byline";
import { Bullets, OutputCard, Subheading } from "./output-parts";

const TONES = { SOUND: "success", CHALLENGE: "warning", REJECT: "danger" } as const;

export function VerdictBadge({ result }: Pick<IdeaVerdict, "result">) {
  const t = useTranslations("conversation.verdict");
  return <Badge tone={TONES[result]}>{t(`result.${result}`)}</Badge>;
}

export function VerdictCard({
  speaker,
  verdict,
  objective,
}: {
  speaker: Speaker;
  verdict: IdeaVerdict;
  objective: string;
}) {
  const t = useTranslations("conversation.verdict");
  const { result, reasons, refinedObjective } = verdict;
  return (
    <OutputCard
      title={t("title")}
      description={<Byline speaker={speaker} />}
      actions={<VerdictBadge result={result} />}
    >
      <p className="font-medium">{t(`meaning.${result}`)}</p>
      <Bullets of={reasons} />
      {refinedObjective && (
        <div className="wrap-anywhere grid gap-3 whitespace-pre-wrap sm:grid-cols-2">
          <div className="space-y-1 rounded-md border bg-subtle p-3">
            <Subheading>{t("original")}</Subheading>
            <p>{objective}</p>
          </div>
          <div className="space-y-1 rounded-md border border-accent-line bg-accent-soft p-3">
            <Subheading>{t("refined")}</Subheading>
            <p>{refinedObjective}</p>
          </div>
        </div>
      )}
    </OutputCard>
  );
}
