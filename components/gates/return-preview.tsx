import { useFormatter, useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import { useRead } from "@/components/ui/use-read";
import type { GateStanding } from "@/lib/domain/gates/standing";
import { BASELINE } from "@/lib/domain/scans/baseline";

type Props = { project: string; feature: string; gate: number };

/** What a return would reopen, told before it is filed. */
export function ReturnPreview({ project, feature, gate }: Props) {
  const t = useTranslations("gates.preview");
  const formatter = useFormatter();
  const path = feature && feature !== BASELINE ? `/projects/${project}/features/${feature}` : null;
  const gates = useRead<{ gates: GateStanding[] }>(path)?.gates;
  const passes = gates?.flatMap(({ number, passId }) => (passId && number >= gate ? number : []));
  return (
    <div aria-live="polite" className="empty:-mt-4">
      {passes && gate > 0 && (
        <Notice tone={passes.length > 0 ? "warning" : "neutral"}>
          {passes.length > 0
            ? t("some", { feature, gate, count: passes.length, gates: formatter.list(passes.map(String)) })
            : t("none", { feature, gate })}
        </Notice>
      )}
    </div>
  );
}
